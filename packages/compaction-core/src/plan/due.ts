import type { ActiveContext } from "./active-context.ts";
import { type Measure, measureEstimate } from "./measure.ts";
import { budgetsOf, isOversized } from "./plan.ts";
import type { Policy } from "./policy.ts";

/** Whether the next request of a run has to be reduced first. */
export const isDueInRun = ({ automatic, runLimit, ceiling }: Policy, measure: Measure): boolean =>
	automatic && (measure.tokens >= runLimit.tokens || measure.worstCase > ceiling);

/** Whether a finishing run is compacted, for a limit that asks for that. */
export const isDueWhenSettled = ({ automatic, limit }: Policy, measure: Measure): boolean =>
	automatic && limit.whenSettled === true && measure.tokens >= limit.tokens;

/** The context size from which notes are written: one kept tail short of the limit. */
export const notesFrom = (policy: Policy): number | undefined =>
	policy.automatic ? Math.max(0, policy.limit.tokens - budgetsOf(policy, policy.limit).tail) : undefined;

/** Whether a request of this size is within one kept tail of the limit. */
export const isNearLimit = (policy: Policy, tokens: number): boolean =>
	tokens >= (notesFrom(policy) ?? Number.POSITIVE_INFINITY);

/** The test of whether reducing this context to an estimated size is worth breaking the prompt cache for. */
export function worthTestOf(context: ActiveContext, policy: Policy, force = false): (estimated: number) => boolean {
	const isNecessary = force || isOversized(context, policy);
	const before = measureEstimate(context.size.tokens, policy).tokens;
	return (estimated) => isNecessary || measureEstimate(estimated, policy).tokens <= before * 0.9;
}
