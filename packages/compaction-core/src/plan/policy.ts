import type { Calibration } from "./measure.ts";

/** A context size at which to compact. It has the shape of a limit offer. */
export interface Limit {
	source: string;
	tokens: number;
	configured?: boolean;
	whenSettled?: boolean;
	evenIfDisabled?: boolean;
	engine?: string;
}

/** Pi's `compaction` settings, with the model's overrides applied. */
export interface CompactionSettings {
	enabled: boolean;
	reserveTokens: number;
	keepRecentTokens: number;
}

/** What a provider accepts in one request. */
export interface Caps {
	/** The context window; 0 if unknown. */
	window: number;
	bytes?: number;
	images?: number;
}

/** When to compact, and how much to keep. */
export interface Policy extends Calibration {
	/** Whether anything is compacted without being asked for. */
	automatic: boolean;
	/** The winning limit. */
	limit: Limit;
	/** The limit in the middle of a run. It is higher only if the winner waits for the run to settle. */
	runLimit: Limit;
	/** The largest request that leaves room to answer. */
	ceiling: number;
	keepTokens: number;
	caps: Caps;
}

export interface PolicyInput extends Partial<Calibration> {
	offers: readonly Limit[];
	settings: CompactionSettings;
	caps: Caps;
}

/** Pi takes this from the window before it works out the output limit. */
export const PI_SAFETY_TOKENS = 4096;
const ASSUMED_WINDOW = 200_000;
const SMALL_THRESHOLD = 16_384;
/** No script has more, by our estimate. */
export const MAX_BYTES_PER_TOKEN = 4;

const lowest = (limits: readonly Limit[]): Limit =>
	limits.reduce((best, limit) => {
		const order = limit.tokens - best.tokens || limit.source.localeCompare(best.source);
		return order < 0 ? limit : best;
	});

function ceilingOf({ window, bytes = Number.POSITIVE_INFINITY }: Caps, { preambleTokens, scale }: Calibration): number {
	const answerRoom = Math.min(PI_SAFETY_TOKENS + Math.min(4096, window / 16), window / 3);
	const withinBytes = preambleTokens + (bytes / MAX_BYTES_PER_TOKEN - preambleTokens) * scale;
	return Math.max(1, Math.floor(Math.min(window - answerRoom, withinBytes)));
}

/**
 * Decides between the offered limits. The lowest that the user configured wins; if none is configured, the lowest
 * default. Pi's own threshold and the model's window stay as a net under them.
 */
export function choosePolicy(input: PolicyInput): Policy {
	const { offers, settings, caps, preambleTokens = 0, preambleGrowth, scale = 1 } = input;
	const window = caps.window || ASSUMED_WINDOW;
	const ceiling = ceilingOf({ ...caps, window }, { preambleTokens, scale });
	const allowed = offers.filter((offer) => caps.window > 0 && (settings.enabled || offer.evenIfDisabled));
	const configured = allowed.filter((offer) => offer.configured);
	const nets: Limit[] = [{ source: "the model's capacity", tokens: ceiling }];
	// Pi's default reserve would leave a small window nothing.
	const threshold = Math.max(window - settings.reserveTokens, Math.min(window / 2, SMALL_THRESHOLD));
	if (settings.enabled || allowed.length === 0) nets.push({ source: "Pi's threshold", tokens: threshold });
	const candidates = [...(configured.length > 0 ? configured : allowed), ...nets];
	return {
		automatic: caps.window > 0 && (settings.enabled || allowed.length > 0),
		limit: lowest(candidates),
		runLimit: lowest(candidates.filter((limit) => !limit.whenSettled)),
		ceiling,
		keepTokens: settings.keepRecentTokens,
		caps,
		preambleTokens,
		preambleGrowth,
		scale,
	};
}
