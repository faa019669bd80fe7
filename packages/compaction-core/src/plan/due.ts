import type { Measure } from "./measure.ts";
import { budgetsOf } from "./plan.ts";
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
