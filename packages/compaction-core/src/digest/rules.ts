import { DATA_MARK, prefixLines } from "../escape.ts";
import { byteLength } from "../text.ts";
import { abridge } from "./abridge.ts";
import type { Step } from "./timeline.ts";

interface Guide {
	path: string;
	id: string;
	text: string;
}

const RULE_FILE =
	/(?:^|[\\/])(?:(?:AGENTS|CLAUDE|CONTRIBUTING|GEMINI|RULES)(?:\.\w+)?\.md|copilot-instructions\.md|\.\w+rules|rules[\\/][^\\/]+\.mdc?)$/i;
const SKILL_FILE = /(?:^|[\\/])(?:SKILL\.md|skills[\\/][^\\/]+\.md)$/;
const SHOWN_BY_COMMAND = /^\$ cat ([^\s|;&>]+)$/;
const LEAST_PART_BYTES = 600;

function guidesOf(steps: readonly Step[]): Guide[] {
	const guides = new Map<string, Guide>();
	for (const { id, analysis, action, failed } of steps) {
		const read = action?.use
			? action.use.kind === "read" && action.use.paths[0]
			: SHOWN_BY_COMMAND.exec(action?.line ?? "")?.[1];
		const path = analysis.skill?.path ?? (read && !failed && (RULE_FILE.test(read) || SKILL_FILE.test(read)) && read);
		if (!path) continue;
		const guide = { path, id, text: analysis.skill?.text ?? analysis.text };
		// A later read of a few lines does not replace the whole file.
		const earlier = guides.get(path);
		guides.delete(path);
		guides.set(path, earlier && earlier.text.length > guide.text.length * 2 ? earlier : guide);
	}
	const newestFirst = [...guides.values()].reverse();
	return newestFirst.sort((a, b) => Number(RULE_FILE.test(b.path)) - Number(RULE_FILE.test(a.path)));
}

/** The rule files and skills that were loaded, rules first. Those that fit are restored, and the rest are named. */
export function rulesOf(steps: readonly Step[], maxBytes: number): string {
	const guides = guidesOf(steps);
	const named = ({ path, id }: Guide): string => `${path} [${id}] left out\n`;
	let left = maxBytes - 48;
	const listed = guides.filter((guide) => {
		left -= byteLength(named(guide));
		return left >= 0;
	});
	const restored = new Map<Guide, string>();
	const restore = (guide: Guide, text: string): void => {
		const body = `${prefixLines(text.replace(/(?:\r?\n){2,}/g, "\n"), DATA_MARK)}\n`;
		if (byteLength(body) > left) return;
		left -= byteLength(body);
		restored.set(guide, `${guide.path} [${guide.id}]${text === guide.text ? "" : " in part"}\n${body}`);
	};
	for (const guide of listed) {
		if (guide.text.length <= left) restore(guide, guide.text);
		const binds = RULE_FILE.test(guide.path) && left >= LEAST_PART_BYTES;
		if (binds && !restored.has(guide)) restore(guide, abridge(guide.text, left * 0.8));
	}
	const unnamed = guides.length - listed.length;
	const rest = unnamed > 0 ? `(${unnamed} more are in [${steps[0]?.id}..${steps.at(-1)?.id}])\n` : "";
	return listed.map((guide) => restored.get(guide) ?? named(guide)).join("") + rest;
}
