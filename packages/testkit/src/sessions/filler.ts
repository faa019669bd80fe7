import { Random } from "./random.ts";

const LETTERS = {
	latin: [0x61, 0x7a],
	cyrillic: [0x430, 0x44f],
	han: [0x4e00, 0x62ff],
	hangul: [0xac00, 0xb7ff],
	thai: [0xe01, 0xe2e],
	emoji: [0x1f600, 0x1f64f],
} as const;

export type Script = keyof typeof LETTERS;
export const SCRIPTS = Object.keys(LETTERS) as Script[];

/** Lines of random words that the strict model bills as about `tokens`. */
export function filler(tokens: number, { script = "latin" as Script, seed = 1 } = {}): string {
	const random = new Random(seed);
	const [first, last] = LETTERS[script];
	const words: string[] = [];
	for (let billed = 0; billed < tokens; ) {
		const letters = Array.from({ length: random.int(2, 9) }, () => random.int(first, last));
		words.push(String.fromCodePoint(...letters), words.length % 24 === 22 ? "\n" : " ");
		billed += (script === "latin" ? letters.length / 4 : letters.length) + 0.25;
	}
	return words.join("").trimEnd();
}
