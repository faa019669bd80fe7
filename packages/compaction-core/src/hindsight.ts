// The hindsight measure: did a compaction keep what the agent went on to use? It needs no model.
export { type Cut, commonTerms, type NeededTerm, type Needs, needsOf, readableOf } from "./hindsight/needs.ts";
export { combineScores, type HindsightScore, scoreSummary } from "./hindsight/score.ts";
