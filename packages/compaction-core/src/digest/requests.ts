import { fairCap } from "../shares.ts";
import { byteLength } from "../text.ts";
import { abridge } from "./abridge.ts";
import type { Analysis } from "./analysis.ts";
import type { Turn } from "./timeline.ts";

/** The user's words in each turn. A turn that has none here is folded. */
export type Requests = Map<Turn, string>;

interface Sentence {
	start: number;
	end: number;
	bytes: number;
	worth: number;
}

const MOST_BYTES = 16 * 1024;
const LEAST_BYTES = 128;
// A message up to this long was probably typed, and gets more of the budget than a paste.
const TYPED_CHARS = 2048;
// The tags around a request, and the shortest account of its turn.
const FRAME_BYTES = 48;
const GAP = " […] ";
const SENTENCE = /\S[^\n]{0,400}?(?:[.!?](?=\s)|[。！？]|(?=\n)|$)|\S[^\n]{0,400}/gu;
const RANKED_CHARS = 2 ** 20;

/**
 * Ranks sentences by how unlike the rest of their message they are. An instruction inside a pasted log stands out
 * that way in any language.
 */
function rank(text: string): Sentence[] {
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
	const sentences = [...text.matchAll(SENTENCE)].map(({ 0: words, index: start }) => {
		let rarity = 0;
		eachRun(start, start + words.length, (slot) => {
			rarity += 1 / (1 + (counts[slot] as number));
		});
		const end = start + words.length;
		const edge = 100 / (100 + Math.min(start, text.length - end));
		return { start, end, bytes: byteLength(words), worth: rarity / (words.length + 8) + edge / 2 };
	});
	return sentences.sort((a, b) => b.worth - a.worth).slice(0, MOST_BYTES / 16);
}

const rankings = new WeakMap<Analysis, Sentence[]>();

function shorten(analysis: Analysis, maxBytes: number): string {
	const { text, bytes } = analysis;
	if (bytes <= maxBytes) return text;
	if (maxBytes < LEAST_BYTES * 2 || text.length > RANKED_CHARS) return abridge(text, maxBytes);
	const ranking = rankings.get(analysis) ?? rank(text);
	rankings.set(analysis, ranking);
	const gapBytes = byteLength(GAP);
	const chosen: Sentence[] = [];
	let left = maxBytes - gapBytes;
	for (const sentence of ranking) {
		if (sentence.bytes + gapBytes > left) continue;
		left -= sentence.bytes + gapBytes;
		chosen.push(sentence);
	}
	if (chosen.length === 0) return abridge(text, maxBytes);
	let result = "";
	let copied = 0;
	for (const { start, end } of chosen.sort((a, b) => a.start - b.start)) {
		const between = text.slice(copied, start);
		result += (between.length < 3 && !between.trim() ? between : GAP) + text.slice(start, end);
		copied = end;
	}
	return (copied < text.length ? result + GAP : result).trim();
}

/**
 * Fits the user's messages into `mostBytes`, of which long pastes get only what is left of `usualBytes`. The longest
 * shrink first. Only when all are at the least cap do the oldest fold, the very first last of all.
 */
export function fitRequests(turns: readonly Turn[], usualBytes: number, mostBytes: number): Requests {
	const bytesOf = (turn: Turn): number => turn.request?.analysis.bytes ?? 0;
	const leastOf = (turn: Turn): number => Math.min(bytesOf(turn), LEAST_BYTES) + FRAME_BYTES;
	let left = mostBytes;
	const byNeed = [...turns.slice(1, -1), ...turns.slice(0, 1), ...turns.slice(1).slice(-1)];
	const lastFolded = byNeed.findLastIndex((turn) => {
		left -= leastOf(turn);
		return left < 0;
	});
	const shown = byNeed.slice(lastFolded + 1);
	const frames = shown.length * FRAME_BYTES;
	const typedOf = (turn: Turn): number => {
		const { text = "" } = turn.request?.analysis ?? {};
		return Math.ceil(bytesOf(turn) * Math.min(1, TYPED_CHARS / (text.length || 1)));
	};
	const typedCap = fairCap(shown.map(typedOf), mostBytes - frames);
	const floors = shown.map((turn) => Math.min(typedOf(turn), typedCap));
	const spare = usualBytes - frames - floors.reduce((sum, floor) => sum + floor, 0);
	const extras = shown.map((turn, at) => Math.min(bytesOf(turn), MOST_BYTES) - (floors[at] ?? 0));
	const extraCap = fairCap(extras, Math.max(0, spare));
	return new Map(
		shown.map((turn, at) => {
			const cap = (floors[at] ?? 0) + Math.min(extras[at] ?? 0, extraCap);
			return [turn, turn.request ? shorten(turn.request.analysis, cap) : ""];
		}),
	);
}
