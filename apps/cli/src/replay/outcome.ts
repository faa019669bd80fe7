import { combineScores, type HindsightScore } from "@pi-bellows/compaction-core/hindsight";
import { type Cost, noCost } from "./bill.ts";

/** How one session, or many, went under one policy. */
export interface Outcome {
	requests: number;
	compactions: number;
	/** The requests that were larger than their model's window. */
	overWindow: number;
	peakTokens: number;
	meanTokens: number;
	cost: Cost;
	/** Absent if no compaction's text is known. */
	hindsight?: HindsightScore;
}

export const COLUMNS = { recorded: "Recorded", stock: "Stock Pi", bellows: "pi-bellows" } as const;
export type Outcomes = Record<keyof typeof COLUMNS, Outcome>;

/** So many of a session's compactions are scored, spread evenly, since each takes time that grows with its history. */
export const SCORED_CUTS = 8;

export const isScored = (index: number, count: number): boolean => index % Math.ceil(count / SCORED_CUTS) === 0;

export const noOutcome = (cost = noCost()): Outcome => {
	return { requests: 0, compactions: 0, overWindow: 0, peakTokens: 0, meanTokens: 0, cost };
};

export function countRequest(outcome: Outcome, tokens: number): void {
	outcome.requests++;
	outcome.peakTokens = Math.max(outcome.peakTokens, tokens);
	outcome.meanTokens += (tokens - outcome.meanTokens) / outcome.requests;
}

export const hindsightOf = (scores: HindsightScore[]): HindsightScore | undefined =>
	scores.length > 0 ? combineScores(scores) : undefined;

export function combineOutcomes(outcomes: Outcome[]): Outcome {
	const sum = (figure: (outcome: Outcome) => number) => outcomes.reduce((total, one) => total + figure(one), 0);
	const cost = noCost();
	for (const kind of Object.keys(cost) as (keyof Cost)[]) cost[kind] = sum((one) => one.cost[kind]);
	const requests = sum((one) => one.requests);
	return {
		requests,
		compactions: sum((one) => one.compactions),
		overWindow: sum((one) => one.overWindow),
		peakTokens: outcomes.reduce((most, { peakTokens }) => Math.max(most, peakTokens), 0),
		meanTokens: requests && sum((one) => one.meanTokens * one.requests) / requests,
		cost,
		hindsight: hindsightOf(outcomes.flatMap(({ hindsight }) => hindsight ?? [])),
	};
}
