import { SHAPE, shapeOf } from "./shapes.ts";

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

// A shorter line that plainly goes on counts as one with the next.
const FRAGMENT_CHARS = 40;
const CONTEXT_CHARS = 18;
const INDENT_CHARS = 64;

const LOWER = 1;
const UPPER = 2;
const DIGIT = 4;
const UNDERSCORE = 8;

const EXTENSIONS =
	"astro bib c cc cfg cjs conf cpp cs css csv cts dart env ex exs go gradle h hpp hs html ini ipynb java js json jsonl " +
	"jsx kt lock log lua md mdx mjs mts nix pdf php png proto ps1 py rb rs scala scss sh sql svelte svg swift tex tf toml " +
	"ts tsx txt vue xml yaml yml zig";

const mix = (hash: number, code: number): number => Math.imul(hash ^ code, 0x01000193);
const hashOf = (word: string): number => [...word].reduce((hash, char) => mix(hash, char.charCodeAt(0)), 0);

const KINDS = Uint8Array.from({ length: 128 }, (_, code) => {
	const char = String.fromCharCode(code);
	return /[a-z]/.test(char)
		? LOWER
		: /[A-Z]/.test(char)
			? UPPER
			: /\d/.test(char)
				? DIGIT
				: code === 95
					? UNDERSCORE
					: 0;
});
const extensions = new Set(EXTENSIONS.split(" ").map(hashOf));

/** Whether a word is more than a plain one, and is not a hash or encoded data. */
function isIdentifier(text: string, start: number, end: number): boolean {
	let joints = 0;
	let digitRuns = 0;
	let before = KINDS[text.charCodeAt(start)] as number;
	for (let at = start + 1; at < end; at++) {
		const kind = KINDS[text.charCodeAt(at)] as number;
		if (kind === before) continue;
		if (kind === DIGIT) digitRuns++;
		if (kind !== LOWER || before === DIGIT) joints += before === UNDERSCORE ? 0 : 1;
		before = kind;
	}
	return joints > 0 && (end - start <= 8 || (digitRuns < 3 && joints * 3 < end - start + 3));
}

/** Adds a term to the row that ends at `next`, unless it is there already. Returns the row's new end. */
function addTerm(rows: Rows, row: number, next: number, hash: number): number {
	for (let at = row + ROW.terms; at < next; at++) if (rows[at] === hash) return next;
	rows[next] = hash;
	return next + 1;
}

// Rows are built here and copied out, which spares an allocation for each line.
let scratch = new Int32Array(0);

/** Finds the terms of each line in one pass. */
export function scan(text: string): Rows {
	if (scratch.length === 0) scratch = new Int32Array(4096);
	let rows = scratch;
	let row = 0;
	let next: number = ROW.terms;
	let start = -1;
	let extraBytes = 0;
	let skipped = 0;
	let longest = 0;
	// Hashes of the folder and of the file name so far, in the path that is being read.
	let folder = 0;
	let name = 0;
	const { length } = text;
	for (let at = 0; at <= length; at++) {
		let code = at < length ? text.charCodeAt(at) : 10;
		if (start < 0) {
			if (code <= 32) continue;
			start = at;
		}
		let kind = code < 128 ? (KINDS[code] as number) : 0;
		if (kind !== 0) {
			const wordStart = at;
			const first = kind;
			let hash = 0;
			let inner = 0;
			do {
				hash = mix(hash, code);
				code = ++at < length ? text.charCodeAt(at) : 10;
				kind = code < 128 ? (KINDS[code] as number) : 0;
				inner |= kind;
			} while (kind !== 0);
			const size = at - wordStart;
			const isName = size >= 6 && size <= 64 && inner > LOWER && inner !== UPPER && (first | inner) !== DIGIT;
			if (isName && (first !== DIGIT || !(inner & UPPER)) && isIdentifier(text, wordStart, at)) {
				next = addTerm(rows, row, next, (hash & ~FILE_BIT) | 2);
				longest = Math.max(longest, size);
			}
			const isFile = name !== 0 && size <= 6 && text.charCodeAt(wordStart - 1) === 46 && code !== 40 && code !== 47;
			name = mix(name, hash);
			if (isFile && extensions.has(hash)) {
				next = addTerm(rows, row, next, name | FILE_BIT);
				if (folder !== 0) next = addTerm(rows, row, next, mix(Math.imul(folder, 31), name) | FILE_BIT);
			}
		}
		if (code !== 46 && code !== 45) {
			folder = code === 47 ? name : 0;
			name = 0;
		}
		if (code >= 128) extraBytes += code < 0x800 || (code & 0xf800) === 0xd800 ? 1 : 2;
		const chars = at - start - skipped;
		const isBreak = code === 10 || code === 13;
		if (!isBreak && (chars < SENTENCE_CHARS || !endsStretch(text, at, code, chars))) continue;
		const hasTerms = next > row + ROW.terms;
		const isBare = longest > 0 && chars < longest + CONTEXT_CHARS;
		if (isBreak && chars < FRAGMENT_CHARS && at < length && goesOn(text, at, isBare)) {
			const from = at;
			while (text.charCodeAt(at + 1) <= 32 && at - from < INDENT_CHARS) at++;
			skipped += at - from;
			continue;
		}
		if (hasTerms) {
			const end = code <= 32 ? at : at + 1;
			rows[row + ROW.start] = start;
			rows[row + ROW.end] = end;
			rows[row + ROW.bytes] = end - start - skipped + extraBytes;
			rows[row + ROW.shape] = isBare
				? SHAPE.bare
				: shapeOf(text.slice(start, end), text.charCodeAt(start - 1) <= 32 && text[start - 1] !== "\n");
			rows[row + ROW.count] = next - row - ROW.terms;
			row = next;
			next += ROW.terms;
			if (next + LONGEST_CHARS * 2 > rows.length) {
				rows = new Int32Array(rows.length * 2);
				rows.set(scratch);
				scratch = rows;
			}
		}
		start = -1;
		extraBytes = 0;
		skipped = 0;
		longest = 0;
	}
	if (scratch.length > 2 ** 18) scratch = new Int32Array(0);
	return rows.slice(0, row);
}

function endsStretch(text: string, at: number, code: number, chars: number): boolean {
	if (code === 0x3002) return true;
	if (code === 32) return chars >= WORDS_CHARS || text.charCodeAt(at - 1) === 46;
	return chars >= LONGEST_CHARS && (code & 0xfc00) !== 0xd800;
}

/** Whether the short line that ends at `at` is a piece of a statement or list, which says little without the next. */
function goesOn(text: string, at: number, isBare: boolean): boolean {
	const last = text.charAt(at - 1);
	const after = text.charCodeAt(text.charCodeAt(at) === 13 ? at + 2 : at + 1);
	return (last === "(" || last === "{" || last === "[" || isBare) && after !== 10 && after !== 13;
}
