import { nameOf, shortPath } from "./action.ts";
import { outcomeOf } from "./outcome.ts";
import type { Step, Turn } from "./timeline.ts";

/** Lines of the story, by the step that each tells of. */
export type Lines = Map<Step, string>;

interface Candidate {
	step: Step;
	worth: number;
	/** The files that one line lists for the whole turn. */
	files?: Set<string>;
}

const SHORT_ANSWER_BYTES = 80;
const FILES_PER_LINE = 12;
const WORTH = { change: 10, run: 2.5, other: 2.5, read: 1.2, search: 0.6 };
const FAILURE_WORTH = { run: 4, other: 4, search: 0.8, change: 0.5, read: 0.5 };

function fileLine(verb: string, paths: ReadonlySet<string>, short: (path: string) => string): string {
	const more = paths.size > FILES_PER_LINE ? ` and ${paths.size - FILES_PER_LINE} more` : "";
	return `- ${verb} ${[...paths].slice(0, FILES_PER_LINE).map(short).join(", ")}${more}\n`;
}

/** A call, and whether it failed. `usualPrelude` is left out. */
export function callLine({ action, failed, id, message }: Step, usualPrelude: string): string {
	const by = message.role === "bashExecution" ? "(run by the user) " : "";
	const { line = "", prelude = "" } = action ?? {};
	const whole = prelude && prelude !== usualPrelude ? `$ ${prelude}${line.slice(2)}` : line;
	return `- ${by}${whole}${failed ? " → failed" : ""} [${id}]\n`;
}

/**
 * A turn's reads make one line and its changes another. Of repeated calls, the first failure and the last count, and
 * for less if the same command or tool is used again later.
 */
function candidatesOf(turn: Turn, recency: (step: Step) => number, repeats: Map<string, number>): Candidate[] {
	const candidates: Candidate[] = [];
	const files = { read: new Set<string>(), change: new Set<string>() };
	const lastOf = new Map<string, Step>();
	const failures = new Set<string>();
	for (const step of turn.steps) {
		const { action, failed } = step;
		if (!action) continue;
		if (failed) {
			const worth = FAILURE_WORTH[action.kind] * recency(step);
			if (failures.has(action.key)) lastOf.set(action.key, step);
			else candidates.push({ step, worth });
			failures.add(action.key);
		} else if (action.use) {
			const { kind, paths } = action.use;
			const group = files[kind];
			if (group.size === 0) candidates.push({ step, worth: WORTH[kind] * recency(step), files: group });
			for (const path of paths) group.add(path);
		} else lastOf.set(action.key, step);
	}
	for (const [key, step] of [...lastOf].reverse()) {
		const { kind = "other", command, tool = "" } = step.action ?? {};
		const habit = command === undefined ? tool : key;
		// The attempt that put a failure right goes before it, so that no failure reads as open by mistake.
		const later = repeats.get(habit) ?? 0;
		repeats.set(habit, later + 1);
		const worth = failures.has(key) ? FAILURE_WORTH[kind] * 1.01 : WORTH[kind] / (1 + later);
		candidates.push({ step, worth: worth * recency(step) });
	}
	return candidates;
}

/**
 * The lines that tell of the actions, best first: changes and failures before commands, and those before look-ups;
 * newer first. An ending that a successful call shares with a better one says nothing new, and is left out.
 */
export function* actionsOf(
	turns: readonly Turn[],
	recency: (step: Step) => number,
	prelude: string,
): Generator<[Step, string]> {
	const repeats = new Map<string, number>();
	const candidates = turns.toReversed().flatMap((turn) => candidatesOf(turn, recency, repeats));
	const endings = new Set<string>();
	for (const { step, files } of candidates.sort((a, b) => b.worth - a.worth)) {
		const { action, analysis, failed } = step;
		if (files) {
			yield [step, action?.kind === "read" ? fileLine("read", files, nameOf) : fileLine("changed", files, shortPath)];
			continue;
		}
		const isBulk = !failed && action?.kind === "search" && analysis.bytes > SHORT_ANSWER_BYTES;
		const ending = isBulk ? "" : outcomeOf(step);
		yield [step, callLine(step, prelude) + (failed || !endings.has(ending) ? ending : "")];
		endings.add(ending);
	}
}
