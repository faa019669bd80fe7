import { byteLength } from "../text.ts";
import { nameOf } from "./action.ts";
import { outcomeOf } from "./outcome.ts";
import { type Step, shortPath, type Turn } from "./timeline.ts";

/** Lines of the story, by the step that each tells of. */
export type Lines = Map<Step, string>;

interface Candidate {
	step: Step;
	worth: number;
	text(): string;
}

const FILES_PER_LINE = 12;
const WORTH = { change: 10, run: 2.5, other: 2.5, read: 1.2, search: 0.6 };
const FAILURE_WORTH = { run: 4, other: 4, search: 0.8, change: 0.5, read: 0.5 };

function fileLine(verb: string, paths: ReadonlySet<string>, short: (path: string) => string): string {
	const more = paths.size > FILES_PER_LINE ? ` and ${paths.size - FILES_PER_LINE} more` : "";
	return `- ${verb} ${[...paths].slice(0, FILES_PER_LINE).map(short).join(", ")}${more}\n`;
}

/** A call, and how it ended. */
export function actionLines(step: Step): string {
	const { action, failed, id, message } = step;
	const by = message.role === "bashExecution" ? "(run by the user) " : "";
	const line = action?.line ?? (message.role === "toolResult" ? "a call" : "");
	if (failed) return `- ${by}${line} → failed [${id}]\n${outcomeOf(step)}`;
	const isBulk = action?.kind === "search";
	return `- ${by}${line} [${id}]\n${isBulk && step.analysis.bytes > 80 ? "" : outcomeOf(step)}`;
}

/** A turn's reads make one line and its changes another. Of repeated calls, the first failure and the last count. */
function candidatesOf(turn: Turn, recency: (step: Step) => number, candidates: Candidate[]): void {
	const files = { read: new Set<string>(), change: new Set<string>() };
	const lastOf = new Map<string, Step>();
	const failures = new Set<string>();
	for (const step of turn.steps) {
		const { action, failed } = step;
		if (!action) continue;
		if (failed) {
			const worth = FAILURE_WORTH[action.kind] * recency(step);
			if (failures.has(action.key)) lastOf.set(action.key, step);
			else candidates.push({ step, worth, text: () => actionLines(step) });
			failures.add(action.key);
		} else if (action.use) {
			const { kind, paths } = action.use;
			const group = files[kind];
			if (group.size === 0) {
				const text = () => (kind === "read" ? fileLine("read", group, nameOf) : fileLine("changed", group, shortPath));
				candidates.push({ step, worth: WORTH[kind] * recency(step), text });
			}
			for (const path of paths) group.add(path);
		} else lastOf.set(action.key, step);
	}
	for (const [key, step] of lastOf) {
		const { kind = "other" } = step.action ?? {};
		// The attempt that put a failure right goes before it, so that no failure reads as open by mistake.
		const worth = failures.has(key) ? FAILURE_WORTH[kind] * 1.01 : WORTH[kind];
		candidates.push({ step, worth: worth * recency(step), text: () => actionLines(step) });
	}
}

/** Chooses the actions to tell: changes and failures before commands, and those before look-ups; newer first. */
export function fitActions(turns: readonly Turn[], recency: (step: Step) => number, maxBytes: number): Lines {
	const candidates: Candidate[] = [];
	for (const turn of turns) candidatesOf(turn, recency, candidates);
	const lines: Lines = new Map();
	let left = maxBytes;
	let misses = 0;
	for (const { step, text } of candidates.sort((a, b) => b.worth - a.worth)) {
		const line = text();
		const bytes = byteLength(line);
		if (bytes <= left) {
			lines.set(step, line);
			left -= bytes;
		} else if (++misses > 4) break;
	}
	return lines;
}
