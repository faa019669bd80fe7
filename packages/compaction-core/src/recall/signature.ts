import type { HistoryItem } from "../history.ts";
import { remember } from "../remember.ts";
import { searchableOf } from "./original.ts";

/** A Bloom filter of a text's runs of four characters. It rules out most messages without reading them. */
export type Signature = Int32Array;

const RUN = 4;
const MAX_BITS = 2 ** 24;
const MIX = 0x9e3779b1;

// Case is folded for ASCII. Other cased scripts all count as one character, which spares a table of foldings.
function fold(code: number): number {
	if (code < 0x80) return code | 0x20;
	const caseless = (code >= 0x590 && code < 0x1000) || (code >= 0x3000 && code < 0xa000) || code >>> 12 === 0xb;
	return caseless || (code >= 0xc000 && code < 0xd800) ? code & 0xff : 0x80;
}

const shiftOf = (signature: Signature): number => Math.clz32(signature.length * 32) + 1;

function sign(text: string): Signature {
	const bits = Math.min(MAX_BITS, 2 ** (32 - Math.clz32(Math.max(63, text.length))));
	const signature = new Int32Array(bits / 32);
	const shift = shiftOf(signature);
	for (let at = 0, run = 0; at < text.length; at++) {
		run = (run << 8) | fold(text.charCodeAt(at));
		const bit = Math.imul(run, MIX) >>> shift;
		signature[bit >>> 5] = (signature[bit >>> 5] as number) | (1 << bit);
	}
	return signature;
}

const signatures = new WeakMap<HistoryItem, Signature>();

/** The signature of a message, computed once. It takes one or two bits for each character. */
export const signatureOf = (item: HistoryItem): Signature =>
	remember(signatures, item, () => sign(searchableOf(item.message)));

/** The hashes that a signature holds if its text contains `word` in any case. */
export function probesOf(word: string): number[] {
	const probes: number[] = [];
	for (let at = 0, run = 0; at < word.length; at++) {
		run = (run << 8) | fold(word.charCodeAt(at));
		if (at >= RUN - 1) probes.push(Math.imul(run, MIX));
	}
	return probes;
}

/** False only if the signed text cannot contain the word that gave `probes`. */
export function mayContain(signature: Signature, probes: readonly number[]): boolean {
	const shift = shiftOf(signature);
	for (const probe of probes) {
		const bit = probe >>> shift;
		if (((signature[bit >>> 5] as number) & (1 << bit)) === 0) return false;
	}
	return true;
}
