import { probesOf } from "./signature.ts";

/** One thing to look for. */
export interface QueryTerm {
	/** Finds the term as literal text, in any case. */
	pattern: RegExp;
	/** The term as it was typed. */
	text: string;
	/** Signature probes, one list for each Unicode spelling. */
	probes: number[][];
}

const MAX_QUERY_CHARS = 1000;
const MAX_TERMS = 24;
const UNSPACED = /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff]/;
const HANGUL = /[\uac00-\ud7a3]{3,}/g;

function wordsOf(token: string): string[] {
	if (UNSPACED.test(token)) {
		const segments = [...new Intl.Segmenter(undefined, { granularity: "word" }).segment(token)];
		return segments.filter(({ isWordLike }) => isWordLike).map(({ segment }) => segment);
	}
	// Korean joins particles to its words, so pairs of syllables find a word under another ending.
	const pairs = (token.match(HANGUL) ?? []).flatMap((word) => [...word.slice(1)].map((next, at) => word[at] + next));
	const words = token.match(/[\p{L}\p{M}\p{N}_]+/gu) ?? [];
	return [...words.filter((word) => word.length > 1), ...pairs];
}

function termOf(text: string): QueryTerm {
	const spellings = [...new Set([text, text.normalize("NFD")])];
	const literals = spellings.map((spelling) => spelling.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
	return { text, pattern: new RegExp(literals.join("|"), "gi"), probes: spellings.map(probesOf) };
}

/** Reads a query as plain words. The whole phrase and each token count too, so that exact matches rank first. */
export function termsOf(query: string): QueryTerm[] {
	const phrase = query.slice(0, MAX_QUERY_CHARS).normalize().trim();
	const tokens = phrase.split(/\s+/).map((token) => token.replace(/^["'`]+|["'`,]+$/g, ""));
	const wordy = tokens.filter((token) => /[\p{L}\p{N}]/u.test(token));
	const texts = new Set([phrase, ...wordy, ...wordy.flatMap(wordsOf)]);
	return [...texts].filter(Boolean).slice(0, MAX_TERMS).map(termOf);
}
