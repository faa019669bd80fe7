import { estimateTextTokens } from "@pi-bellows/compaction-core";
import type { Settings } from "./config.ts";
import { costOf, Level, renderCall, type View } from "./render.ts";
import type { Scores } from "./stored.ts";
import type { Call } from "./transcript.ts";

/** A call that competes for room. */
export interface Candidate {
	call: Call;
	scores?: Scores;
	/** Scored for this compaction. Only such a call can be kept whole: a stub stays a stub. */
	fresh: boolean;
	/** It lies in the folded part, so it is shown only if its result is kept. */
	folded: boolean;
}

export interface Shown extends View {
	text: string;
}

/** Sizes of the whole output, in tokens. */
export interface Budget {
	/** What everything but the candidates takes. */
	used: number;
	/** Scored results fill the output up to this. */
	target: number;
	/** The best result may fill it up to this, and still leave enough of a saving. */
	worthwhile: number;
	/** Nothing passes this. */
	cap: number;
}

/** Without a threshold, only what Jev all but rules out is never kept. Its median for a result is about 0.15. */
const LEAST_SCORE = 0.1;
const RESCUED_INPUT_CHARACTERS = 4096;
/** Whole results leave a third of the room to cut ones, unless those do not need it. */
const WHOLE_SHARE = 2 / 3;

export const MARK: View = { level: Level.mark, tail: false };

export const thresholdOf = (settings: Settings): number => settings.keepThreshold ?? LEAST_SCORE;

/** The highest score first, and among equals the newest. */
const ranked = (candidates: readonly Candidate[], score: keyof Scores): Candidate[] =>
	candidates.toReversed().sort((a, b) => (b.scores?.[score] ?? 0) - (a.scores?.[score] ?? 0));

/** The calls whose result Jev would keep, best first. */
export function wantedWhole(candidates: readonly Candidate[], settings: Settings): Candidate[] {
	const passes = ({ fresh, scores }: Candidate) => fresh && scores && scores.result >= thresholdOf(settings);
	return ranked(candidates.filter(passes), "result");
}

/** Decides how much of each call to show. Every call that is not folded starts as a mark, and none ever shrinks. */
export function select(candidates: readonly Candidate[], budget: Budget, settings: Settings): Map<Call, Shown> {
	const shown = new Map<Call, Shown>();
	let { used } = budget;

	function raise(group: readonly Candidate[], change: Partial<View>, limit: number): void {
		for (const { call } of group) {
			const before = shown.get(call);
			const level = Math.max(before?.level ?? Level.mark, change.level ?? Level.mark) as Level;
			const view = { level, tail: Boolean(before?.tail || change.tail) };
			if (before?.level === view.level && before.tail === view.tail) continue;
			const others = used - (before ? costOf(before.text) : 0);
			const room = limit - others;
			// Redaction is the slow part, so what plainly cannot fit is not rendered.
			if (room <= 0 || (level === Level.whole && estimateTextTokens(call.result?.text ?? "") > room)) continue;
			const text = renderCall(call, view, settings);
			if (costOf(text) > room) continue;
			used = others + costOf(text);
			shown.set(call, { ...view, text });
		}
	}

	const inView = candidates.filter(({ folded }) => !folded);
	const matters = ({ scores }: Candidate) => scores !== undefined && scores.call >= thresholdOf(settings);
	const keepsInput = ({ scores }: Candidate) =>
		settings.preserveCallInputs && (scores?.input ?? 1) >= settings.inputRetentionThreshold;
	const byCall = ranked(inView, "call");
	const recorded = byCall.filter((candidate) => matters(candidate) || keepsInput(candidate));
	const rescued = recorded.filter(({ call }) => JSON.stringify(call.input ?? {}).length <= RESCUED_INPUT_CHARACTERS);
	const failures = inView.filter(({ call }) => call.result?.failed).reverse();
	const whole = wantedWhole(candidates, settings);
	const essentials = (limit: number) => {
		raise(failures, { tail: true }, used + (limit - used) / 2);
		raise(recorded, { level: Level.record }, limit);
		raise(failures, { tail: true }, limit);
	};

	raise(inView, MARK, Number.POSITIVE_INFINITY);
	if (settings.keepThreshold === undefined) {
		raise(whole.slice(0, 1), { level: Level.whole }, budget.worthwhile);
		essentials(used + (budget.cap - used) * WHOLE_SHARE);
		raise(whole, { level: Level.whole }, used + (budget.target - used) * WHOLE_SHARE);
		raise(byCall.filter(matters), { level: Level.cut }, budget.target);
		raise(whole, { level: Level.whole }, budget.target);
	} else {
		essentials(used + (budget.cap - used) / 2);
		raise(whole, { level: Level.whole }, budget.cap);
		raise(byCall.filter(matters), { level: Level.cut }, budget.cap);
	}
	essentials(budget.cap);
	raise(rescued, { level: Level.cut }, budget.target);
	return shown;
}
