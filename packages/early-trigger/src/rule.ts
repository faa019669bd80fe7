import type { LimitModel, LimitOffer } from "@pi-bellows/contracts";

/** Past this, answers get worse whatever window a model advertises. */
export const EFFECTIVE_WINDOW = 400_000;

/** Room for one more run before that point. */
const HEADROOM = 50_000;

/** 350K tokens, once a run has settled, for windows above 400K. Smaller ones are left alone. */
export const earlyLimit = ({ contextWindow }: Pick<LimitModel, "contextWindow">): LimitOffer | undefined =>
	contextWindow > EFFECTIVE_WINDOW
		? { source: "early-trigger", tokens: EFFECTIVE_WINDOW - HEADROOM, whenSettled: true }
		: undefined;
