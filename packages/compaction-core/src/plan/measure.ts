import type { ActiveContext } from "./active-context.ts";

/** What turns the estimate of a context into the size of a request. */
export interface Calibration {
	/** The system prompt and the tool definitions. */
	preambleTokens: number;
	/** How much of that came after the last reported usage. */
	preambleGrowth?: number;
	/** Reported tokens per estimated token. */
	scale: number;
}

export interface Measure {
	/** The best figure for the next request. */
	tokens: number;
	/** The figure from which Pi may derive the output limit, if that is higher. */
	worstCase: number;
	/** How much of `tokens` a provider has reported. */
	reported: number;
}

/** Pi works out the output limit at 3.5 characters a token. */
export const PI_OVERCOUNT = 4 / 3.5;

const MIN_SAMPLE_TOKENS = 2000;
const SCALE_RANGE = { min: 0.7, max: 6 };

/** The scale that explains why `estimated` tokens of messages were counted as `counted`, preamble included. */
export function scaleOf(counted: number, estimated: number, preambleTokens: number): number | undefined {
	if (estimated < MIN_SAMPLE_TOKENS) return undefined;
	return Math.min(SCALE_RANGE.max, Math.max(SCALE_RANGE.min, (counted - preambleTokens) / estimated));
}

/** The size of a request: `reported` tokens or else the preamble, then `estimated` tokens of messages. */
export function measureEstimate(estimated: number, calibration: Calibration, reported = 0): Measure {
	const { preambleTokens, preambleGrowth = 0, scale } = calibration;
	const preamble = reported ? preambleGrowth : preambleTokens;
	const tokens = Math.ceil(reported + preamble + estimated * scale);
	return { tokens, worstCase: Math.max(tokens, Math.ceil(reported + (preamble + estimated) * PI_OVERCOUNT)), reported };
}

/** The last reported usage, unless it predates a compaction or an edit, plus an estimate of what came after. */
export const measureContext = ({ size, reported }: ActiveContext, calibration: Calibration): Measure =>
	measureEstimate(size.tokens - (reported?.estimated ?? 0), calibration, reported?.tokens);
