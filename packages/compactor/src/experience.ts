import type { Api, AssistantMessage, Model } from "@earendil-works/pi-ai";
import { isContextOverflow } from "@earendil-works/pi-ai";
import { type Caps, type Measure, type Size, scaleOf } from "@pi-bellows/compaction-core";

/** A request as it went out. */
export interface Sent {
	measure: Measure;
	/** The estimate of its messages. */
	size: Size;
	/** The part of `size.tokens` that no usage covered. */
	unreportedTokens: number;
	preambleTokens: number;
}

const TOO_MANY_IMAGES =
	/too (many|much) (images|media)|(maximum|at most|up to|limit)\D{0,40}\d+ image|number of images/i;
const TOO_MANY_BYTES =
	/\b413\b|request_too_large|(entity|payload|body) (is )?too large|exceeds [\w ]{0,20}\b(bytes|MB)\b/i;
const IMAGE_TOO_LARGE = /image.{0,40}exceeds.{0,20}\b(bytes|MB)\b/i;

/** A smaller request with several images was refused for their number, since no server has so low a byte limit. */
const LARGE_REQUEST_BYTES = 1_000_000;
/** JSON's escapes and structure are not in our count. */
const WIRE_MARGIN = 0.85;
const MAX_REFUSALS_IN_A_ROW = 12;
const IRREDUCIBLE_TOKENS = 1200;

/** Whether a provider refused a request for its tokens, bytes or images. No other failure is a reason to compact. */
export function isRefusalForSize(message: AssistantMessage): boolean {
	const text = message.errorMessage ?? "";
	if (message.stopReason !== "error") return false;
	return (
		isContextOverflow(message) ||
		(!/rate.limit/i.test(text) && (TOO_MANY_IMAGES.test(text) || IMAGE_TOO_LARGE.test(text)))
	);
}

/** The count and the window that a refusal names, as in "prompt is too long: 70000 tokens > 64000 maximum". */
function namedSizes(text: string): { counted: number; window: number } | undefined {
	const numbers = [...text.matchAll(/(?<![\w.-])(\d{1,3}(,\d{3})+|\d{4,8})(?![\w-])/g)];
	const [counted, window] = [...new Set(numbers.map(([digits]) => Number(digits.replaceAll(",", ""))))].sort(
		(a, b) => b - a,
	);
	return counted && window && window >= 4000 && /token/i.test(text) ? { counted, window } : undefined;
}

const least = (...values: (number | undefined)[]): number | undefined => {
	const known = values.filter((value) => value !== undefined && value >= 0) as number[];
	return known.length > 0 ? Math.min(...known) : undefined;
};

/** What one model's usage and refusals have taught about its tokenizer and its real limits. */
export class Experience {
	#scale = 1;
	#learned: Partial<Caps> = {};
	#accepted = { bytes: 0, images: 0 };
	/** Holds from a refusal until a request gets through. */
	#retry: { count: number; scale: number; imagesBefore?: number; window?: number; last: Size } | undefined;

	get scale(): number {
		return Math.max(this.#scale, this.#retry?.scale ?? 0);
	}

	get isRetrying(): boolean {
		return this.#retry !== undefined;
	}

	calibrate(counted: number, estimated: number, preambleTokens: number): void {
		this.#scale = scaleOf(counted, estimated, preambleTokens) ?? this.#scale;
	}

	capsOf(model: Model<Api> | undefined): Caps {
		const declared = model?.inputLimits;
		return {
			window: least(model?.contextWindow || undefined, this.#learned.window, this.#retry?.window) ?? 0,
			bytes: least(declared?.maxRequestBytes && declared.maxRequestBytes * WIRE_MARGIN, this.#learned.bytes),
			images: least(declared?.images?.maxPerRequest, this.#learned.images),
		};
	}

	accept({ size }: Sent): void {
		const { bytes, images } = this.#accepted;
		this.#accepted = { bytes: Math.max(bytes, size.bytes), images: Math.max(images, size.images) };
		this.#retry = undefined;
	}

	/** Tightens a cap so that the next request is smaller. Returns false once trying again is pointless. */
	refuse(sent: Sent, text: string): boolean {
		const { size, measure } = sent;
		const retry = this.#retry ?? { count: 0, scale: 0, imagesBefore: this.#learned.images, last: size };
		const shrank = retry.count === 0 || size.bytes < retry.last.bytes || size.images < retry.last.images;
		if (!shrank || retry.count >= MAX_REFUSALS_IN_A_ROW || (size.tokens < IRREDUCIBLE_TOKENS && size.images === 0)) {
			// The caps did not explain the refusal, so they must not hold back later requests.
			this.#learned = {};
			this.#retry = undefined;
			return false;
		}
		this.#retry = { ...retry, count: retry.count + 1, last: size };

		const forBytes = TOO_MANY_BYTES.test(text);
		const maybeForImages =
			forBytes && size.images > Math.max(1, this.#accepted.images) && size.bytes < LARGE_REQUEST_BYTES;
		if ((TOO_MANY_IMAGES.test(text) && size.images > 0) || maybeForImages) {
			const { images } = this.#accepted;
			this.#learned.images = Math.max(images < size.images ? images : 0, Math.floor(size.images * 0.7));
		} else if (forBytes) {
			const preambleBytes = sent.preambleTokens * 4;
			this.#learned = { ...this.#learned, images: retry.imagesBefore, bytes: preambleBytes + size.bytes * 0.75 };
		} else {
			const named = retry.count === 0 ? namedSizes(text) : undefined;
			if (named) {
				const overall = scaleOf(named.counted, size.tokens, sent.preambleTokens) ?? 0;
				const newest = measure.reported ? scaleOf(named.counted, sent.unreportedTokens, measure.reported) : 0;
				this.#learned.window = least(this.#learned.window, named.window);
				this.#retry.scale = Math.max(overall, newest ?? 0);
			}
			// Where most of the count was the provider's own, the window is at fault, and not our estimate.
			if (!named && measure.reported > measure.tokens * 0.7) this.#learned.window = measure.tokens;
			this.#retry.window = Math.floor(Math.max(measure.tokens, named?.counted ?? 0) * 0.95);
		}
		return true;
	}
}
