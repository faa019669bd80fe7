import type { SessionEntry } from "@earendil-works/pi-coding-agent";
import { type FileLists, fileLists } from "../files.ts";
import { visibleHistory } from "../history.ts";
import { type Notes, newestNotes } from "../notes.ts";
import type { Section } from "../sections.ts";
import { byteLength, headOf } from "../text.ts";
import { estimateTextTokens } from "../tokens.ts";
import { compose, introOf, type Material } from "./compose.ts";
import { scan } from "./scan.ts";
import { valueTerms } from "./term-values.ts";
import { timelineOf } from "./timeline.ts";

/** The most that a digest takes unless told otherwise. */
export const DEFAULT_DIGEST_BYTES = 64 * 1024;

export interface DigestOptions {
	/**
	 * The most UTF-8 bytes that the text may take.
	 * @default 65536
	 */
	maxBytes?: number;
	/** A second ceiling, by `estimateTextTokens`. */
	maxTokens?: number;
	/** The entries that stay in context after the cut. What they already show is not repeated. */
	kept?: readonly SessionEntry[];
	/** What the work turns to next. It is stated at the top, and steers the choice of evidence. */
	focus?: string;
	/** Live state to carry, such as a goal or the running workers. */
	sections?: readonly Section[];
	/**
	 * A model-written summary to carry.
	 * @default newestNotes([...entries, ...kept])
	 */
	notes?: Notes;
}

export interface Digest extends FileLists {
	text: string;
	/** How many messages the text replaces. */
	messages: number;
}

// A token is four bytes of ASCII, and at least three of any script. A digest's own marks are not all ASCII.
const USUAL_TOKEN_BYTES = 3.95;
const LEAST_TOKEN_BYTES = 3;
const LEAST_BUDGET = 256;
const MOST_BUDGET = 2 ** 28;

/** Composes again with less, for as long as the text is over either ceiling. */
function fit(material: Material, maxBytes: number, maxTokens: number): string {
	for (let budget = Math.min(maxBytes, maxTokens * USUAL_TOKEN_BYTES, MOST_BUDGET); budget >= LEAST_BUDGET; ) {
		const text = compose(material, Math.floor(budget));
		const excess = Math.max(byteLength(text) / maxBytes, estimateTextTokens(text) / maxTokens);
		if (excess <= 1) return text;
		budget = (Math.min(budget, byteLength(text)) * 0.98) / excess;
	}
	return headOf(introOf(material.timeline), Math.min(maxBytes, Math.floor(maxTokens) * LEAST_TOKEN_BYTES));
}

/** The last message that notes cover. They may reach to an entry of another kind, which no reference opens. */
function reachOf({ throughId }: Notes, branch: readonly SessionEntry[]): string {
	const end = branch.findLastIndex(({ id }) => id === throughId) + 1;
	return visibleHistory(branch.slice(0, end), branch.slice(end)).at(-1)?.id ?? throughId;
}

/**
 * Compacts raw history into text, with no model. The same input gives the same text, which is well-formed, redacted
 * and never over budget.
 *
 * @param entries The branch from its root to the cut.
 */
export function digest(entries: readonly SessionEntry[], options: DigestOptions = {}): Digest {
	const { kept = [], focus = "", sections = [], notes = newestNotes(entries.concat(kept)) } = options;
	const { maxBytes = DEFAULT_DIGEST_BYTES, maxTokens = Number.POSITIVE_INFINITY } = options;
	if (!(maxBytes >= 0 && maxTokens >= 0)) {
		throw new RangeError(`maxBytes and maxTokens must be 0 or more, not ${maxBytes} and ${maxTokens}.`);
	}
	const items = visibleHistory(entries, kept);
	const timeline = timelineOf(items, visibleHistory(kept));
	const files = fileLists(items);
	const carried = [{ title: "Focus", text: focus }, ...sections];
	if (notes)
		carried.push({
			title: `Notes, written by a model, up to [${reachOf(notes, entries.concat(kept))}]`,
			text: notes.text,
		});
	const material = { timeline, files, carried, terms: valueTerms(timeline, scan(focus)) };
	return { text: fit(material, maxBytes, maxTokens), messages: items.length, ...files };
}
