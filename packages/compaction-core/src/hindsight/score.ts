import { flatten, type NeededTerm, type Needs } from "./needs.ts";

/** How much of what was needed a summary held. A share of nothing is 1. */
export interface HindsightScore {
	/** The later calls that needed something. */
	calls: number;
	/** The share of needed terms shown, identifiers with their real surroundings. Each call weighs the same. */
	recall: number;
	/** The same, with a bare mention counting too. */
	mentioned: number;
	/** The user messages expected whole. */
	requests: number;
	/** The share of those that appear whole. */
	userWords: number;
}

const SURROUNDINGS = 12;

function average<T>(values: readonly T[], of: (value: T) => number, weight: (value: T) => number = () => 1): number {
	const total = values.reduce((sum, value) => sum + weight(value), 0);
	return total > 0 ? values.reduce((sum, value) => sum + of(value) * weight(value), 0) / total : 1;
}

/** Whether some stretch of the summary that holds the term and its surroundings also stands in the replaced text. */
function isQuoted(term: string, summary: string, replaced: string): boolean {
	const width = term.length + SURROUNDINGS;
	for (let found = summary.indexOf(term); found !== -1; found = summary.indexOf(term, found + term.length)) {
		const last = Math.min(found, summary.length - width);
		for (let from = Math.max(0, found - SURROUNDINGS); from <= last; from++) {
			if (replaced.includes(summary.slice(from, from + width))) return true;
		}
	}
	return false;
}

/** Scores the text that replaced a cut's span against what `needsOf` found. */
export function scoreSummary(text: string, { calls, requests, replaced }: Needs): HindsightScore {
	const summary = flatten(text);
	const share = (isShown: (term: NeededTerm) => boolean): number =>
		average(calls, (terms) => terms.filter(isShown).length / terms.length);
	return {
		calls: calls.length,
		recall: share((term) => (term.isFile ? summary.includes(term.text) : isQuoted(term.text, summary, replaced))),
		mentioned: share((term) => summary.includes(term.text)),
		requests: requests.length,
		userWords: average(requests, (request) => (summary.includes(request) ? 1 : 0)),
	};
}

/** Combines the scores of many cuts, each weighted by how much it tested. */
export function combineScores(scores: readonly HindsightScore[]): HindsightScore {
	const weighted = (share: keyof HindsightScore, count: keyof HindsightScore): number =>
		average(
			scores,
			(score) => score[share],
			(score) => score[count],
		);
	return {
		calls: scores.reduce((sum, { calls }) => sum + calls, 0),
		recall: weighted("recall", "calls"),
		mentioned: weighted("mentioned", "calls"),
		requests: scores.reduce((sum, { requests }) => sum + requests, 0),
		userWords: weighted("userWords", "requests"),
	};
}
