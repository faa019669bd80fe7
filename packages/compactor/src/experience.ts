import type { Api, Model } from "@earendil-works/pi-ai";
import { type Caps, type Measure, measureEstimate, type Size, scaleOf } from "@pi-bellows/compaction-core";
import { type NamedSizes, namedSizes, TOO_MANY_BYTES, TOO_MANY_IMAGES } from "./refusal.ts";

/** A request as it went out. */
export interface Sent {
	measure: Measure;
	/** The estimate of its messages. */
	size: Size;
	/** The part of `size.tokens` that no usage covered. */
	unreportedTokens: number;
	preambleTokens: number;
}

/** A smaller request with several images was refused for their number, since no server has so low a byte limit. */
const LARGE_REQUEST_BYTES = 1_000_000;
/** JSON's escapes and structure are not in our count. */
const WIRE_MARGIN = 0.85;
const MAX_REFUSALS_IN_A_ROW = 12;
const IRREDUCIBLE_TOKENS = 1200;

/** Holds from a refusal until a request gets through. */
interface Retry {
	count: number;
	scale: number;
	imagesBefore?: number;
	window?: number;
	/** The refused request that the next must be smaller than. */
	last?: Size;
}

const least = (...values: (number | undefined)[]): number | undefined => {
	const known = values.filter((value) => value !== undefined && value >= 0) as number[];
	return known.length > 0 ? Math.min(...known) : undefined;
};

/** What one model's usage and refusals have taught about its tokenizer and its real limits. */
export class Experience {
	#scale = 1;
	#learned: Partial<Caps> & { countsOutput?: boolean; underreports?: boolean } = {};
	#accepted = { bytes: 0, images: 0 };
	#retry: Retry | undefined;

	get scale(): number {
		return Math.max(this.#scale, this.#retry?.scale ?? 0);
	}

	get isRetrying(): boolean {
		return this.#retry !== undefined;
	}

	/** Whether the provider refuses a request whose output limit does not fit in the window beside it. */
	get countsOutput(): boolean {
		return this.#learned.countsOutput === true;
	}

	/** Whether the provider's usage leaves out most of a request. */
	get underreports(): boolean {
		return this.#learned.underreports === true;
	}

	/** The preamble takes its share of the difference, or a large one would distort the scale of a few messages. */
	calibrate(counted: number, estimated: number, preambleTokens: number): void {
		const ofPreamble = (counted * preambleTokens) / (preambleTokens + estimated);
		this.#scale = scaleOf(counted, estimated, ofPreamble) ?? this.#scale;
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
	refuse(refused: Sent, text: string): boolean {
		const sent = TOO_MANY_IMAGES.test(text) ? refused : this.#withoutLowUsage(refused);
		const { size, measure } = sent;
		const retry = this.#retry ?? { count: 0, scale: 0, imagesBefore: this.#learned.images };
		const named = namedSizes(text);
		if (named?.withOutput && retry.count === 0) {
			// A lower output limit may be all that it takes.
			this.#learned.countsOutput = true;
			this.#retry = { ...retry, count: 1, scale: this.#learnFrom(named, sent) };
			return true;
		}
		const shrank = !retry.last || size.bytes < retry.last.bytes || size.images < retry.last.images;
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
			if (named && !retry.last) this.#retry.scale = this.#learnFrom(named, sent);
			// Where most of the count was the provider's own, the window is at fault, and not our estimate.
			if (!named && measure.reported > measure.tokens * 0.7) this.#learned.window = measure.tokens;
			this.#retry.window = Math.floor(Math.max(measure.tokens, (!retry.last && named?.counted) || 0) * 0.95);
		}
		return true;
	}

	/** Learns the window, and returns the scale that explains the count. */
	#learnFrom({ counted, window }: NamedSizes, { size, measure, preambleTokens, unreportedTokens }: Sent): number {
		this.#learned.window = least(this.#learned.window, window);
		const newest = measure.reported ? scaleOf(counted, unreportedTokens, measure.reported) : 0;
		return Math.max(scaleOf(counted, size.tokens, preambleTokens) ?? 0, newest ?? 0);
	}

	/** A refusal belies usage far under our estimate. Caps learned from such usage would be far too low. */
	#withoutLowUsage(sent: Sent): Sent {
		const measure = measureEstimate(sent.size.tokens, { preambleTokens: sent.preambleTokens, scale: 1 });
		if (sent.measure.tokens >= measure.tokens / 2) return sent;
		this.#learned.underreports = true;
		this.#scale = 1;
		return { ...sent, measure, unreportedTokens: sent.size.tokens };
	}
}
