import { byteLength, headOf, tailOf } from "../text.ts";

const CUT = "…";
const CUT_BYTES = 3;
/** Stands where sentences are left out. */
export const GAP = " […] ";
const GAP_BYTES = 7;
const TWO_ENDS_BYTES = 240;
const SENTENCE_END = /(?<![:：])\n|(?<!\d)[.!?](?=\s)|[。！？]/g;

const fits = (text: string, maxBytes: number): boolean =>
	text.length * 3 <= maxBytes || (text.length <= maxBytes && byteLength(text) <= maxBytes);

// Buffers are slow to make, and most text is ASCII, where a slice is enough.
function startWithin(text: string, maxBytes: number): string {
	const start = text.slice(0, Math.max(0, maxBytes));
	return byteLength(start) === start.length ? start : headOf(text, maxBytes);
}

/** `text` within `maxBytes`, cut between words where it has any. */
export function clip(text: string, maxBytes: number): string {
	if (fits(text, maxBytes)) return text;
	if (maxBytes < CUT_BYTES) return "";
	const start = startWithin(text, maxBytes - CUT_BYTES);
	const space = Math.max(start.lastIndexOf(" "), start.lastIndexOf("\n"));
	return (space > start.length / 2 ? start.slice(0, space) : start) + CUT;
}

function openingOf(text: string, maxBytes: number): string {
	const start = startWithin(text, maxBytes);
	let end = 0;
	SENTENCE_END.lastIndex = Math.floor(start.length / 3);
	while (SENTENCE_END.test(start)) end = SENTENCE_END.lastIndex;
	return end > 0 ? start.slice(0, end).trimEnd() : clip(text, maxBytes).replace(/…$/, "");
}

function closingOf(text: string, maxBytes: number): string {
	const end = tailOf(text, maxBytes);
	SENTENCE_END.lastIndex = 0;
	const sentences = SENTENCE_END.test(end) ? end.slice(SENTENCE_END.lastIndex).trimStart() : "";
	return sentences || end.slice(end.indexOf(" ") + 1);
}

/** `text` within `maxBytes`: its opening and, room allowing, its conclusion, in whole sentences or lines. */
export function abridge(text: string, maxBytes: number): string {
	if (fits(text, maxBytes)) return text;
	if (maxBytes < GAP_BYTES * 2) return clip(text, maxBytes);
	const room = Math.floor(maxBytes) - GAP_BYTES;
	if (room < TWO_ENDS_BYTES) return openingOf(text, room) + GAP.trimEnd();
	const opening = openingOf(text, Math.floor(room * 0.6));
	return opening + GAP + closingOf(text, room - byteLength(opening));
}
