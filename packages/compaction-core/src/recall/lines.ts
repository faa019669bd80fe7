import { redactPart } from "../redact.ts";
import type { QueryTerm } from "./query.ts";

/** One matching line of a message. */
export interface MatchedLine {
	/** Opens the message at this line. */
	ref: string;
	/** The line, redacted. A long one is cut around the match. */
	text: string;
}

export interface WeightedTerm extends QueryTerm {
	weight: number;
}

interface Match {
	start: number;
	end: number;
	score: number;
}

const LINES_PER_HIT = 4;
const MATCHES_PER_TERM = 200;
const REACH = 160;
const WORD_CHAR = /\w/;

/** Where the line that holds `at` starts. Long lines count as stretches, so that no search for a break runs far. */
function startOf(text: string, at: number): number {
	const floor = Math.max(0, at - REACH);
	for (let start = at; start > floor; start--) if (text.charCodeAt(start - 1) === 10) return start;
	return floor;
}

function endOf(text: string, at: number): number {
	const length = text.slice(at, at + REACH).indexOf("\n");
	return length < 0 ? Math.min(text.length, at + REACH) : at + length;
}

function matchesOf(text: string, terms: readonly WeightedTerm[]): Match[] {
	const found: { at: number; end: number; term: WeightedTerm; score: number }[] = [];
	for (const term of terms) {
		const { pattern } = term;
		pattern.lastIndex = 0;
		for (let count = 0; count < MATCHES_PER_TERM; count++) {
			const match = pattern.exec(text);
			if (!match) break;
			const end = pattern.lastIndex;
			const whole = !WORD_CHAR.test(text.charAt(match.index - 1) + text.charAt(end));
			const score = term.weight * (whole ? 1 : 0.6) * (match[0] === term.text ? 1 : 0.7);
			found.push({ at: match.index, end, term, score });
		}
	}
	const matches: Match[] = [];
	const counted = new Map<WeightedTerm, number>();
	for (const { at, end, term, score } of found.sort((a, b) => a.at - b.at || b.end - a.end)) {
		let line = matches.at(-1);
		if (!line || end > line.end) {
			line = { start: startOf(text, at), end: endOf(text, end), score: 0 };
			matches.push(line);
			counted.clear();
		}
		const before = counted.get(term) ?? 0;
		line.score += Math.max(0, score - before);
		counted.set(term, Math.max(score, before));
	}
	return matches;
}

function lineOf(text: string, { start, end }: Match): string {
	const cutStart = start > 0 && text[start - 1] !== "\n";
	const cutEnd = end < text.length && text[end] !== "\n";
	// A cut takes in the rest of its word.
	const lead = cutStart ? (/[\w-]*$/.exec(text.slice(Math.max(0, start - REACH), start))?.[0] ?? "") : "";
	const rest = cutEnd ? (/^[\w-]*/.exec(text.slice(end, end + REACH))?.[0] ?? "") : "";
	const line = redactPart(text, start - lead.length, end + rest.length).trim();
	return `${cutStart ? "…" : ""}${line}${cutEnd ? "…" : ""}`.toWellFormed();
}

/** The score of a text's best line, and a way to get its best few lines. */
export function bestLines(
	text: string,
	terms: readonly WeightedTerm[],
): { score: number; lines(id: string): MatchedLine[] } {
	const best = matchesOf(text, terms)
		.sort((a, b) => b.score - a.score)
		.slice(0, LINES_PER_HIT);
	const score = best[0]?.score ?? 0;
	return {
		score,
		lines: (id) =>
			best
				.filter((match) => match.score >= score / 3)
				.sort((a, b) => a.start - b.start)
				.map((match) => ({ ref: match.start ? `${id}@${match.start}` : id, text: lineOf(text, match) })),
	};
}
