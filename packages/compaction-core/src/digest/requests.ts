import { createCache, remember } from "../cache.ts";
import { fairCap } from "../shares.ts";
import { byteLength } from "../text.ts";
import { abridge } from "./abridge.ts";
import { type Analysis, TYPED_CHARS } from "./analysis.ts";
import { extract, type Piece } from "./extract.ts";
import { rankRequest } from "./ranking.ts";
import type { Turn } from "./timeline.ts";

/** The user's words in each turn. A turn that has none here is folded. */
export interface Requests {
	words: Map<Turn, string>;
	/** With their tags. */
	bytes: number;
	/** Whether more room would show more. */
	isCut: boolean;
}

type Words = Pick<Analysis, "text" | "bytes">;

const MOST_BYTES = 16 * 1024;
const LEAST_BYTES = 128;
const LEAST_PASTE_BYTES = 768;
// The tags around a request, and the shortest account of its turn.
const FRAME_BYTES = 36;
const RANKED_CHARS = 2 ** 20;

const rankings = createCache<Words, Piece[]>();

function shorten(words: Words, maxBytes: number): string {
	const { text, bytes } = words;
	if (bytes <= maxBytes) return text;
	if (maxBytes < LEAST_BYTES * 2 || text.length > RANKED_CHARS) return abridge(text, maxBytes);
	return extract(
		text,
		remember(rankings.values, words, () => rankRequest(text)),
		maxBytes,
	);
}

/** The words of each turn. A long request that was made before points back to that one. */
function wordsOf(turns: readonly Turn[]): Words[] {
	const firstIds = new Map<string, string>();
	return turns.map(({ request }) => {
		if (!request) return { text: "", bytes: 0 };
		const { text, bytes } = request.analysis;
		const firstId = firstIds.get(text);
		if (!firstId && bytes > LEAST_BYTES && bytes <= MOST_BYTES) firstIds.set(text, request.id);
		if (!firstId) return request.analysis;
		const pointer = `[the same words as ${firstId}]`;
		return { text: pointer, bytes: byteLength(pointer) };
	});
}

/** Raises each of `caps` towards what it wants, the modest first, until they add up to `total`. */
function raise(caps: readonly number[], wanted: readonly number[], total: number): number[] {
	const extras = caps.map((cap, at) => Math.max(0, (wanted[at] ?? 0) - cap));
	const most = fairCap(extras, Math.max(0, total - caps.reduce((sum, cap) => sum + cap, 0)));
	return caps.map((cap, at) => cap + Math.min(extras[at] ?? 0, most));
}

/**
 * Fits the user's messages into `mostBytes`, of which long pastes get only what is left of `usualBytes`. The longest
 * shrink first. Only when all are at the least cap do the oldest fold, the very first last of all.
 */
export function fitRequests(turns: readonly Turn[], usualBytes: number, mostBytes: number): Requests {
	let left = mostBytes;
	const byNeed = [...turns.slice(1, -1), ...turns.slice(0, 1), ...turns.slice(1).slice(-1)];
	const lastFolded = byNeed.findLastIndex(({ request }) => {
		left -= Math.min(request?.analysis.bytes ?? 0, LEAST_BYTES) + FRAME_BYTES;
		return left < 0;
	});
	const folded = new Set(byNeed.slice(0, lastFolded + 1));
	const shown = turns.filter((turn) => !folded.has(turn));
	const all = wordsOf(shown);
	const frames = shown.length * FRAME_BYTES;
	const typed = all.map(({ text, bytes }) => (text.length <= TYPED_CHARS ? bytes : LEAST_PASTE_BYTES));
	const whole = all.map(({ bytes }) => Math.min(bytes, MOST_BYTES));
	const floors = raise(
		all.map(() => 0),
		typed,
		mostBytes - frames,
	);
	const caps = raise(floors, whole, usualBytes - frames);
	const texts = all.map((words, at) => shorten(words, caps[at] ?? 0));
	return {
		words: new Map(shown.map((turn, at) => [turn, texts[at] ?? ""])),
		bytes: frames + byteLength(texts.join("")),
		isCut: folded.size > 0 || caps.some((cap, at) => cap < (whole[at] ?? 0)),
	};
}
