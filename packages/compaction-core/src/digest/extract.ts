import { byteLength } from "../text.ts";
import { abridge, clip, GAP } from "./abridge.ts";

/** A sentence, or a few short ones that belong together. */
export interface Piece {
	start: number;
	end: number;
	bytes: number;
	worth: number;
}

const GAP_BYTES = byteLength(GAP);
const SHORT_BREAK = /^[\s|]{0,3}$/;

/** The best pieces of `text` that fit in `maxBytes`, in their own order, with each gap marked. */
export function extract(text: string, bestFirst: readonly Piece[], maxBytes: number): string {
	const [best] = bestFirst;
	if (!best) return abridge(text, maxBytes);
	if (best.bytes + GAP_BYTES * 2 > maxBytes) {
		const lead = best.start > 0 ? GAP.trimStart() : "";
		return lead + clip(text.slice(best.start), maxBytes - byteLength(lead));
	}
	const chosen: Piece[] = [];
	let left = maxBytes - GAP_BYTES;
	for (const piece of bestFirst) {
		if (piece.bytes + GAP_BYTES > left) continue;
		left -= piece.bytes + GAP_BYTES;
		chosen.push(piece);
	}
	let result = "";
	let copied = 0;
	for (const { start, end } of chosen.sort((a, b) => a.start - b.start)) {
		const between = text.slice(copied, start);
		result += (SHORT_BREAK.test(between) ? between : GAP) + text.slice(start, end);
		copied = end;
	}
	return (copied < text.length ? result + GAP : result).trim();
}
