import { createCache, remember } from "../cache.ts";
import type { HistoryItem } from "../history.ts";
import { searchableOf } from "./original.ts";

/**
 * A Bloom filter of a text's runs of three characters, or two in Chinese, Japanese and Korean. It rules out most
 * messages without reading them.
 */
export type Signature = Int32Array;

const MAX_BITS = 2 ** 24;
const FIRST_DENSE_CODE = 0x3000;

const foldings = new Uint16Array(2 ** 16);

/** Folds case as a pattern with the `i` flag does. */
function fold(code: number): number {
	if (foldings[code] === 0) {
		const upper = String.fromCharCode(code).toUpperCase();
		foldings[code] = upper.length === 1 ? upper.charCodeAt(0) : code;
	}
	return foldings[code] as number;
}

const hashOf = (first: number, second: number, third: number): number =>
	Math.imul((third < FIRST_DENSE_CODE ? first << 20 : 0) ^ (second << 10) ^ third, 0x9e3779b1);

const shiftOf = (signature: Signature): number => Math.clz32(signature.length * 32) + 1;

function sign(text: string): Signature {
	const bits = Math.min(MAX_BITS, 2 ** (32 - Math.clz32(Math.max(63, text.length * 2))));
	const signature = new Int32Array(bits / 32);
	const shift = shiftOf(signature);
	for (let at = 0, first = 0, second = 0; at < text.length; at++) {
		const third = fold(text.charCodeAt(at));
		const bit = hashOf(first, second, third) >>> shift;
		signature[bit >>> 5] = (signature[bit >>> 5] as number) | (1 << bit);
		first = second;
		second = third;
	}
	return signature;
}

const signatures = createCache<HistoryItem, Signature>();

/** The signature of a message, computed once. It takes two to four bits for each character. */
export const signatureOf = (item: HistoryItem): Signature =>
	remember(signatures.values, item, () => sign(searchableOf(item.message)));

/** The hashes that a signature holds if its text contains `word` in any case. */
export function probesOf(word: string): number[] {
	const probes: number[] = [];
	const codes = word.split("").map((unit) => fold(unit.charCodeAt(0)));
	codes.forEach((code, at) => {
		if (at >= (code < FIRST_DENSE_CODE ? 2 : 1)) probes.push(hashOf(codes[at - 2] ?? 0, codes[at - 1] ?? 0, code));
	});
	return probes;
}

function hasAll(signature: Signature, probes: readonly number[]): boolean {
	const shift = shiftOf(signature);
	for (const probe of probes) {
		const bit = probe >>> shift;
		if (((signature[bit >>> 5] as number) & (1 << bit)) === 0) return false;
	}
	return true;
}

/** False only if the signed text cannot contain any of the spellings that gave these lists of probes. */
export const mayContain = (signature: Signature, spellings: readonly (readonly number[])[]): boolean =>
	spellings.some((probes) => hasAll(signature, probes));
