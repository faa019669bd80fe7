import type { AgentMessage } from "@earendil-works/pi-agent-core";
import type { SessionEntry } from "@earendil-works/pi-coding-agent";
import { createCache, remember } from "../cache.ts";
import { argumentsOf } from "../calls.ts";
import { visibleHistory } from "../history.ts";
import { type Block, blocksOf, callsOf } from "../message.ts";

/** One compaction of a recorded session. */
export interface Cut {
	/** What the compaction replaces, from the root on. */
	entries: readonly SessionEntry[];
	/** What stays in context. */
	kept: readonly SessionEntry[];
	/** What happened afterwards. */
	later: readonly SessionEntry[];
}

/** A file name or identifier that a later tool call used. */
export interface NeededTerm {
	text: string;
	isFile: boolean;
}

/** What a summary of one cut should have held. */
export interface Needs {
	/** For each later call that needed something, its terms. */
	calls: NeededTerm[][];
	/** The replaced user messages that are short enough to expect whole. */
	requests: string[];
	/** All the replaced text, with white space collapsed. */
	replaced: string;
}

const HORIZON_REPLIES = 40;
const LONGEST_REQUEST = 2000;
const EXTENSIONS = `c cjs cpp cs css csv cts ex exs go h html java js json jsonl jsx kt lock log lua md mjs mts nix php py
rb rs sh sql svelte swift toml ts tsx txt vue yaml yml zig`;

/** Collapses white space, so that a summary is free to re-indent. */
export const flatten = (text: string): string => text.split(/\s+/).join(" ").trim();

function wordsIn(block: Block): string[] {
	if (block.type === "toolCall") return argumentsOf(block.arguments).map(([, value]) => value);
	return block.type === "image" ? [] : [block.type === "text" ? block.text : block.thinking];
}

/** Everything that a model reads in a message: text, thinking and arguments. */
export const readableOf = (message: AgentMessage): string => blocksOf(message).flatMap(wordsIn).join("\n");

// Successive cuts of a session replace mostly the same messages.
const flatTexts = createCache<AgentMessage, string>();

const flatTextOf = (message: AgentMessage): string =>
	remember(flatTexts.values, message, () => flatten(readableOf(message)));

const isCompound = (word: string): boolean =>
	/[a-z]/i.test(word) && /[a-z][A-Z]|\d|[^_]_+[^_]/.test(word) && word.length >= 6 && word.length <= 64;

/** The file names in a text, each with its folder, and the identifiers that are more than a plain word. */
function termsIn(text: string): NeededTerm[] {
	const extensions = new Set(EXTENSIONS.split(/\s/));
	const files = new Set<string>();
	const names = new Set<string>();
	for (const run of text.match(/[\w@./-]+/g) ?? []) {
		const parts = run.slice(0, 1024).replace(/\.+$/, "").split("/");
		const [stem, ...suffixes] = parts.at(-1)?.split(".") ?? [];
		if (stem && extensions.has(suffixes.at(-1) ?? "")) {
			const named = parts.slice(-2).filter((part) => /\w/.test(part));
			files.add(named.join("/"));
		}
		for (const word of run.split(/\W/)) if (isCompound(word)) names.add(word);
	}
	return [...files, ...names].map((term) => ({ text: term, isFile: files.has(term) }));
}

/**
 * Works out what a cut's next 40 replies took from the replaced span: the terms in their tool calls that neither the
 * kept entries nor anything since could have supplied.
 *
 * @param common Terms that a model knows without being told. See `commonTerms`.
 */
export function needsOf({ entries, kept, later }: Cut, common: ReadonlySet<string> = new Set()): Needs {
	const messages = visibleHistory(entries, kept).map(({ message }) => message);
	const replaced = messages.map(flatTextOf).filter(Boolean).join(" ");
	const inView = visibleHistory(kept).map(({ message }) => readableOf(message));
	const isNeeded = ({ text }: NeededTerm): boolean =>
		!common.has(text) && !inView.some((seen) => seen.includes(text)) && replaced.includes(text);
	const calls: NeededTerm[][] = [];
	let replies = 0;
	for (const { message } of visibleHistory(later)) {
		if (message.role !== "assistant") inView.push(readableOf(message));
		else if (replies++ === HORIZON_REPLIES) break;
		// The agent's own later prose is not in view: it too would have had to come from the span.
		for (const text of callsOf(message).map((call) => wordsIn(call).join("\n"))) {
			calls.push(termsIn(text).filter(isNeeded));
			inView.push(text);
		}
	}
	const requests = messages.filter(({ role }) => role === "user").map(flatTextOf);
	return {
		calls: calls.filter((terms) => terms.length > 0),
		requests: requests.filter(({ length }) => length > 0 && length <= LONGEST_REQUEST),
		replaced,
	};
}

/** The terms that turn up in at least three unrelated projects, and so are general knowledge. */
export function commonTerms(projects: readonly (readonly SessionEntry[])[]): Set<string> {
	const counts = new Map<string, number>();
	for (const entries of projects) {
		const terms = visibleHistory(entries).flatMap(({ message }) => termsIn(readableOf(message)));
		for (const term of new Set(terms.map(({ text }) => text))) counts.set(term, (counts.get(term) ?? 0) + 1);
	}
	return new Set([...counts].filter(([, count]) => count >= 3).map(([term]) => term));
}
