import type { SessionEntry } from "@earendil-works/pi-coding-agent";
import { type HistoryItem, visibleHistory } from "../history.ts";
import { bestLines, type MatchedLine, type WeightedTerm } from "./lines.ts";
import { searchableOf } from "./original.ts";
import { type QueryTerm, termsOf } from "./query.ts";
import { mayContain, signatureOf } from "./signature.ts";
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
	terms: WeightedTerm[];
	score: number;
}

// Lines are scored for this many messages at a time, so that a first page costs the same in any history.
const BATCH = 64;
const DEFAULT_HITS = 50;

function candidatesOf(items: readonly HistoryItem[], query: readonly QueryTerm[]): Candidate[] {
	const terms = query.map((term) => ({ ...term, weight: 0, messages: 0 }));
	const candidates: Candidate[] = [];
	items.forEach((item, index) => {
		const signature = signatureOf(item);
		const possible = terms.filter(({ probes }) => probes.some((list) => mayContain(signature, list)));
		if (possible.length === 0) return;
		const text = searchableOf(item.message);
		const present = possible.filter(({ pattern }) => text.search(pattern) >= 0);
		for (const term of present) term.messages++;
		if (present.length > 0) candidates.push({ index, item, terms: present, score: 0 });
	});
	for (const term of terms) term.weight = Math.log(1 + items.length / term.messages);
	for (const candidate of candidates) candidate.score = candidate.terms.reduce((sum, { weight }) => sum + weight, 0);
	return candidates;
}

const byRank = (a: Candidate, b: Candidate): number => b.score - a.score || b.index - a.index;

/** Hits, best first, worked out as they are asked for. A line that a better hit shows is not repeated. */
export function* hitsOf(items: readonly HistoryItem[], query: string): Generator<SearchHit> {
	const candidates = candidatesOf(items, termsOf(query)).sort(byRank);
	const shown = new Set<string>();
	for (let from = 0; from < candidates.length; from += BATCH) {
		const batch = candidates.slice(from, from + BATCH).map((candidate) => {
			const best = bestLines(searchableOf(candidate.item.message), candidate.terms);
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
