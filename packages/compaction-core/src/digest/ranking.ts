import { byteLength } from "../text.ts";
import type { Piece } from "./extract.ts";

const SENTENCE = /\S[^\n]{0,400}?(?:(?<!\d)[.!?](?=\s)|[。！？]|(?=\n)|$)|\S[^\n]{0,400}/gu;
const MOST_PIECES = 1024;
// A hint only, for a rule among prose that is as varied as itself. In any other language, rarity alone decides.
const FORBIDS =
	/\b(?:never|do not|don['’]t|must not|mustn['’]t|under no|ask me|before you|without (?:my|asking)|nie(?:mals)?|nicht|jamais|ne \S+ pas|nunca|não|mai|nooit|asla|jangan)\b|^(?:no|non) |(?:^| )(?:не|никогда|нельзя|لا) |不要|不得|不能|不准|禁止|切勿|请勿|必须|ないで|絶対|지 ?마|금지|절대|ห้าม|อย่า(?!ง)/i;
const RULE_WEIGHT = 5;
// A short sentence is rare by chance.
const DAMPING_BYTES = 8;

const bestFirst = (pieces: Piece[]): Piece[] => pieces.sort((a, b) => b.worth - a.worth).slice(0, MOST_PIECES);

/**
 * Ranks a user's sentences by how unlike the rest of the message they are. An instruction inside a pasted log stands
 * out that way in any language.
 */
export function rankRequest(text: string): Piece[] {
	const counts = new Uint32Array(2 ** 14);
	const eachRun = (start: number, end: number, visit: (slot: number) => void): void => {
		for (let at = start, run = 0; at < end; at++) {
			const code = text.charCodeAt(at);
			run = (run << 8) ^ (code >= 48 && code <= 57 ? 48 : code);
			visit(Math.imul(run, 0x9e3779b1) >>> 18);
		}
	};
	eachRun(0, text.length, (slot) => {
		counts[slot] = (counts[slot] as number) + 1;
	});
	const pieces = [...text.matchAll(SENTENCE)].map(({ 0: words, index: start }) => {
		let rarity = 0;
		eachRun(start, start + words.length, (slot) => {
			rarity += 1 / (1 + (counts[slot] as number));
		});
		const end = start + words.length;
		const edge = 100 / (100 + Math.min(start, text.length - end));
		const bytes = byteLength(words);
		const unlikeness = rarity / (words.length * (1 + DAMPING_BYTES / bytes));
		return { start, end, bytes, worth: unlikeness * (FORBIDS.test(words) ? RULE_WEIGHT : 1) + edge / 2 };
	});
	return bestFirst(pieces);
}

const HEADING = /^(?:#+ |\*\*[^*]+\*\*:?$)/;
const LEAD_IN = /[:：]\**$/;
const SPECIFIC = /`|\d{2}|\d\.\d|\w\.[a-z]{1,4}\b|[a-z][A-Z]/;
const FRAGMENT_BYTES = 32;
const JOINED_BYTES = 200;
const HOLLOW_WEIGHT = 0.3;
const CODE_WEIGHT = 0.2;
const SPECIFIC_WEIGHT = 1.3;

/**
 * Ranks the sentences of a reply by its layout alone: the opening, the close and the start of each section come first,
 * and code last. A heading, a lead-in or a fragment is joined to what follows, so that no piece dangles.
 */
export function rankReply(text: string): Piece[] {
	const pieces: Piece[] = [];
	let isCode = false;
	let wantsMore = false;
	let placeInSection = 0;
	for (const { 0: words, index: start } of text.matchAll(SENTENCE)) {
		const end = start + words.length;
		const bytes = byteLength(words);
		const isFence = words.startsWith("```");
		const isHeading = !isCode && HEADING.test(words);
		const last = pieces.at(-1);
		const opens = isHeading || (isFence && !isCode);
		// What leads only to a heading is an announcement, or a title with nothing under it.
		if (last && isHeading && wantsMore) last.worth *= HOLLOW_WEIGHT;
		const belongs = !isHeading && (wantsMore || (bytes < FRAGMENT_BYTES && !opens));
		if (isFence) isCode = !isCode;
		if (isHeading) placeInSection = 0;
		if (last && belongs && (wantsMore ? last.bytes : last.bytes + bytes) < JOINED_BYTES) {
			last.bytes += start - last.end + bytes;
			last.end = end;
		} else {
			const place = 300 / (300 + start) + 100 / (150 + text.length - end) + 1 / (2 + placeInSection++);
			const weight = isCode || isFence ? CODE_WEIGHT : SPECIFIC.test(words) ? SPECIFIC_WEIGHT : 1;
			pieces.push({ start, end, bytes, worth: place * weight });
		}
		wantsMore = (isFence && isCode) || LEAD_IN.test(words) || (pieces.at(-1)?.bytes ?? 0) < FRAGMENT_BYTES;
	}
	return bestFirst(pieces);
}
