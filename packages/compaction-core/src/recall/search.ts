import type { SessionEntry } from "@earendil-works/pi-coding-agent";
import { remember } from "../cache.ts";
import { type HistoryItem, visibleHistory } from "../history.ts";
import { bestLines, type MatchedLine, type WeightedTerm } from "./lines.ts";
import { searchableOf } from "./original.ts";
import { termsOf } from "./query.ts";
import { mayContain, type Signature, signatureOf } from "./signature.ts";
import { sourceOf } from "./source.ts";

/** A message that matches a query. */
export interface SearchHit {
	/** The entry's id, which `recall` opens. */
	ref: string;
	/** The message's role, or the call that it answers. */
	source: string;
	/** Its best lines, in their own order. */
	lines: MatchedLine[];
}

interface Candidate {
	index: number;
	item: HistoryItem;
	score: number;
}

// Lines are scored for this many messages at a time, so that a first page costs the same in any history.
const BATCH = 32;
const TERMS_PER_MESSAGE = 8;
// A long message holds many words by chance.
const LENGTH_PENALTY = 0.03;
const DEFAULT_HITS = 50;

// Once a term is known to be in this many messages it decides little, and the signature's word is taken for it.
const COMMON_MESSAGES = 128;
const SHORT_TERM_WEIGHT = 0.5;

/** The messages that hold any term, scored by how rare their terms are. This sets the terms' weights. */
function candidatesOf(items: readonly HistoryItem[], terms: readonly WeightedTerm[]): Candidate[] {
	// A term of a letter or two has no probes. Beside longer ones it only ranks lines, and finds no message.
	const probed = terms.filter(({ probes }) => probes.every((list) => list.length > 0));
	const leading = probed.some(({ text }) => !text.includes(" ")) ? probed : terms;
	const signatures = items.map(signatureOf);
	const texts = new WeakMap<HistoryItem, string>();
	const scores = new Float64Array(items.length);
	for (const term of leading) {
		const holders: number[] = [];
		for (let index = items.length - 1; index >= 0; index--) {
			if (!mayContain(signatures[index] as Signature, term.probes)) continue;
			const item = items[index] as HistoryItem;
			const isTrusted = holders.length >= COMMON_MESSAGES && probed.includes(term);
			if (isTrusted || remember(texts, item, () => searchableOf(item.message)).search(term.pattern) >= 0)
				holders.push(index);
		}
		term.weight = holders.length > 0 ? Math.log(1 + items.length / holders.length) : 0;
		for (const index of holders) scores[index] = (scores[index] as number) + term.weight;
	}
	const candidates: Candidate[] = [];
	scores.forEach((score, index) => {
		if (score === 0) return;
		const doublings = Math.log2((signatures[index] as Signature).length);
		candidates.push({ index, item: items[index] as HistoryItem, score: score / (1 + LENGTH_PENALTY * doublings) });
	});
	return candidates;
}

const byRank = (a: Candidate, b: Candidate): number => b.score - a.score || b.index - a.index;

/** Hits, best first, worked out as they are asked for. A line that a better hit shows is not repeated. */
export function* hitsOf(items: readonly HistoryItem[], query: string): Generator<SearchHit> {
	const terms = termsOf(query).map((term) => ({ ...term, weight: SHORT_TERM_WEIGHT }));
	const candidates = candidatesOf(items, terms).sort(byRank);
	terms.sort((a, b) => b.weight - a.weight);
	const shown = new Set<string>();
	for (let from = 0; from < candidates.length; from += BATCH) {
		const batch = candidates.slice(from, from + BATCH).map((candidate) => {
			const signature = signatureOf(candidate.item);
			const possible = terms.filter(({ probes, weight }) => weight > 0 && mayContain(signature, probes));
			const best = bestLines(searchableOf(candidate.item.message), possible.slice(0, TERMS_PER_MESSAGE));
			const trust = candidate.item.message.role === "user" ? 1.1 : 1;
			return { ...candidate, best, score: (best.score + candidate.score / 4) * trust };
		});
		for (const { item, index, best } of batch.sort(byRank)) {
			const lines = best.lines(item.id).filter(({ text }) => !shown.has(text) && shown.add(text));
			if (lines.length > 0) yield { ref: item.id, source: sourceOf(items, index), lines };
		}
	}
}

/**
 * Searches a branch's raw history, compacted or not. The query is plain words in any script, never a pattern. Rare
 * words, whole words and several words on one line rank higher; among equals, newer messages come first.
 */
export function search(branch: readonly SessionEntry[], query: string, limit = DEFAULT_HITS): SearchHit[] {
	return hitsOf(visibleHistory(branch), query).take(limit).toArray();
}
