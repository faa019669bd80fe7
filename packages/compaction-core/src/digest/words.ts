/** The kinds of character that make up a word, as bits. */
export const KIND = { lower: 1, upper: 2, digit: 4, underscore: 8 } as const;

/** The kind of each UTF-16 unit, or 0 if it is no part of a word. */
export const KINDS = new Uint8Array(2 ** 16)
	.fill(KIND.digit, 48, 58)
	.fill(KIND.upper, 65, 91)
	.fill(KIND.underscore, 95, 96)
	.fill(KIND.lower, 97, 123);

/** One step of a hash. */
export const mix = (hash: number, code: number): number => Math.imul(hash ^ code, 0x01000193);

const EXTENSIONS =
	"astro bib c cc cfg cjs conf cpp cs cshtml csproj css csv cts dart env erb ex exs go gradle h hpp hs html ini " +
	"ipynb java js json jsonl jsx kt kts lock log lua md mdx mjs mts nix pdf php png proto ps1 py pyi rake razor rb " +
	"rs scala scss sh sln sql svelte svg swift tex tf toml ts tsx txt vue xaml xml yaml yml zig";

/** The hashes of the words that end a file name. */
export const EXTENSION_HASHES = new Set(
	EXTENSIONS.split(" ").map((word) => [...word].reduce((hash, char) => mix(hash, char.charCodeAt(0)), 0)),
);

const SHORT_ID_CHARS = 8;

/** Whether a word is more than a plain one, and is not a long hash or encoded data. */
export function isIdentifier(codes: Uint16Array, start: number, end: number): boolean {
	let joints = 0;
	let digitRuns = 0;
	let before = KINDS[codes[start] as number] as number;
	for (let at = start + 1; at < end; at++) {
		const kind = KINDS[codes[at] as number] as number;
		if (kind === before) continue;
		if (kind === KIND.digit) digitRuns++;
		if (before !== KIND.underscore && (kind !== KIND.lower || before === KIND.digit)) joints++;
		before = kind;
	}
	return joints > 0 && (end - start <= SHORT_ID_CHARS || (digitRuns < 3 && joints * 3 < end - start + 3));
}
