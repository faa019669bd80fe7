import { Buffer } from "node:buffer";
import { SHAPE } from "./shapes.ts";
import { EXTENSION_HASHES, isIdentifier, KIND, KINDS, mix } from "./words.ts";

/**
 * The lines of a text that hold terms: file names, and identifiers that nobody could guess. Each line is a row of
 * `ROW.terms` fields followed by the hashes of its terms, so that a digest can weigh a whole history without
 * touching its text.
 */
export type Rows = Int32Array;

/** The fields of a row. `start` and `end` are offsets without the indentation. */
export const ROW = { start: 0, end: 1, bytes: 2, shape: 3, count: 4, terms: 5 } as const;

/** Set in the hash of a file name, and clear in that of an identifier. */
export const FILE_BIT = 1;

// A longer line counts as several, parted at the end of a sentence, or else between words.
const SENTENCE_CHARS = 100;
const WORDS_CHARS = 160;
const LONGEST_CHARS = 400;
// A shorter line counts as one with the next if it opens a bracket, or holds little more than a name.
const FRAGMENT_CHARS = 40;
const CONTEXT_CHARS = 18;
const INDENT_CHARS = 64;

const LF = 10;
const CR = 13;
const SPACE = 32;
const HYPHEN = 45;
const DOT = 46;
const SLASH = 47;
const PARENTHESIS = 40;
const BRACKET = 91;
const BRACE = 123;
const IDEOGRAPHIC_STOP = 0x3002;

// Strings are slow to index and typed arrays are slow to make, so a text is copied here a chunk at a time, and its
// rows are built here.
const CHUNK_CHARS = 2 ** 16;
const codes = new Uint16Array(CHUNK_CHARS + 2);
const codeBytes = Buffer.from(codes.buffer);
const usualRows = new Int32Array(2 ** 14);
const NO_ROWS = new Int32Array(0);

/** Rows that are being built, and where they end. */
interface Draft {
	rows: Rows;
	end: number;
}

/** Copies the next chunk, in whole lines if it can, to `codes`, with two line feeds after it. Returns its length. */
function load(text: string, from: number): number {
	const chunk = text.slice(from, from + CHUNK_CHARS);
	const lineEnd = from + CHUNK_CHARS < text.length ? chunk.lastIndexOf("\n") : -1;
	const isSplitPair = (chunk.charCodeAt(CHUNK_CHARS - 1) & 0xfc00) === 0xd800;
	const length = lineEnd > CHUNK_CHARS / 2 ? lineEnd : chunk.length - Number(isSplitPair);
	codeBytes.write(chunk, "utf16le");
	codes[length] = LF;
	codes[length + 1] = LF;
	return length;
}

/** Adds a term to the row that ends at `next`, unless it is there already. Returns the row's new end. */
function addTerm(rows: Rows, row: number, next: number, hash: number): number {
	for (let at = row + ROW.terms; at < next; at++) if (rows[at] === hash) return next;
	rows[next] = hash;
	return next + 1;
}

function endsStretch(at: number, chars: number): boolean {
	const code = codes[at] as number;
	if (code === SPACE) return chars >= WORDS_CHARS || codes[at - 1] === DOT;
	return code === IDEOGRAPHIC_STOP || (chars >= LONGEST_CHARS && (code & 0xfc00) !== 0xd800);
}

/** Whether the short line that ends at `at` is a piece of a statement or list, which says little without the next. */
function goesOn(at: number, isBare: boolean): boolean {
	const last = codes[at - 1];
	const after = codes[codes[at] === CR ? at + 2 : at + 1];
	return (isBare || last === PARENTHESIS || last === BRACE || last === BRACKET) && after !== LF && after !== CR;
}

function doubled(rows: Rows): Rows {
	const larger = new Int32Array(rows.length * 2);
	larger.set(rows);
	return larger;
}

/** A copy in Node's pool of small buffers. */
function copyOf(rows: Rows, length: number): Rows {
	const { buffer, byteOffset } = Buffer.allocUnsafe(length * rows.BYTES_PER_ELEMENT);
	const copy = new Int32Array(buffer, byteOffset, length);
	copy.set(rows.subarray(0, length));
	return copy;
}

function scanChunk(base: number, length: number, draft: Draft): void {
	let { rows, end: row } = draft;
	for (let at = 0; at < length; at++) {
		if ((codes[at] as number) <= SPACE) continue;
		const start = at;
		let next = row + ROW.terms;
		let extraBytes = 0;
		let skipped = 0;
		let longest = 0;
		// Hashes of the folder and of the file name so far, in the path that is being read.
		let folder = 0;
		let name = 0;
		for (; ; at++) {
			let code = codes[at] as number;
			let kind = KINDS[code] as number;
			if (kind !== 0) {
				const wordStart = at;
				let hash = 0;
				let inner = 0;
				do {
					hash = mix(hash, code);
					code = codes[++at] as number;
					kind = KINDS[code] as number;
					inner |= kind;
				} while (kind !== 0);
				const size = at - wordStart;
				if (inner > KIND.lower && size >= 6 && size <= 64 && isIdentifier(codes, wordStart, at)) {
					next = addTerm(rows, row, next, (hash & ~FILE_BIT) | 2);
					longest = Math.max(longest, size);
				}
				const mayEndPath = name !== 0 && size <= 6 && codes[wordStart - 1] === DOT;
				name = mix(name, hash);
				if (mayEndPath && code !== PARENTHESIS && code !== SLASH && EXTENSION_HASHES.has(hash)) {
					next = addTerm(rows, row, next, name | FILE_BIT);
					if (folder !== 0) next = addTerm(rows, row, next, mix(Math.imul(folder, 31), name) | FILE_BIT);
				}
			}
			if (code !== DOT && code !== HYPHEN) {
				folder = code === SLASH ? name : 0;
				name = 0;
			}
			if (code >= 128) extraBytes += code < 0x800 || (code & 0xf800) === 0xd800 ? 1 : 2;
			const chars = at - start - skipped;
			if (code === LF || code === CR) {
				const isBare = longest > 0 && chars < longest + CONTEXT_CHARS;
				if (chars >= FRAGMENT_CHARS || at >= length || !goesOn(at, isBare)) break;
				const from = at;
				while ((codes[at + 1] as number) <= SPACE && at + 1 < length && at - from < INDENT_CHARS) at++;
				skipped += at - from;
			} else if (chars >= SENTENCE_CHARS && endsStretch(at, chars)) break;
		}
		if (next === row + ROW.terms) continue;
		const end = (codes[at] as number) <= SPACE ? at : at + 1;
		rows[row + ROW.start] = base + start;
		rows[row + ROW.end] = base + end;
		rows[row + ROW.bytes] = end - start - skipped + extraBytes;
		rows[row + ROW.shape] = longest > 0 && end - start - skipped < longest + CONTEXT_CHARS ? SHAPE.bare : SHAPE.unread;
		rows[row + ROW.count] = next - row - ROW.terms;
		row = next;
		if (row + LONGEST_CHARS * 2 > rows.length) rows = doubled(rows);
	}
	draft.rows = rows;
	draft.end = row;
}

/** Finds the terms of each line in one pass. */
export function scan(text: string): Rows {
	const draft: Draft = { rows: usualRows, end: 0 };
	for (let base = 0; base < text.length; ) {
		const length = load(text, base);
		scanChunk(base, length, draft);
		base += length;
	}
	return draft.end === 0 ? NO_ROWS : copyOf(draft.rows, draft.end);
}

/** How many terms `rows` hold. */
export function countTerms(rows: Rows): number {
	let count = 0;
	for (let row = 0; row < rows.length; row += ROW.terms + (rows[row + ROW.count] as number))
		count += rows[row + ROW.count] as number;
	return count;
}
