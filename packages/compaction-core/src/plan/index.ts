export { ActiveContext, PENDING_TYPE } from "./active-context.ts";
export { findCut } from "./cut.ts";
export { isDueInRun, isDueWhenSettled, isNearLimit, notesFrom, worthTestOf } from "./due.ts";
export { type Calibration, type Measure, measureContext, measureEstimate, scaleOf } from "./measure.ts";
export {
	budgetsOf,
	exceedsMediaCaps,
	type Plan,
	type PlanOptions,
	planReduction,
	replacementsOf,
	type Span,
	summaryInputTokens,
} from "./plan.ts";
export {
	type Caps,
	type CompactionSettings,
	choosePolicy,
	type Limit,
	MAX_BYTES_PER_TOKEN,
	PI_SAFETY_TOKENS,
	type Policy,
	type PolicyInput,
} from "./policy.ts";
export { type Shortening, shortenedContent } from "./shorten.ts";
