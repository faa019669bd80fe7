import type { SessionEntry } from "@earendil-works/pi-coding-agent";
import { asData, sanitise } from "../escape.ts";
import { type FileLists, fileLists } from "../files.ts";
import { visibleHistory } from "../history.ts";
import { callsOf, textOf } from "../message.ts";
import { type Notes, newestNotes } from "../notes.ts";
import { redact } from "../redact.ts";
import { renderSections, type Section } from "../sections.ts";
import { fairCap } from "../shares.ts";
import { byteLength, excerpt, headOf } from "../text.ts";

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

/**
 * Compacts raw history into text, with no model. The same input gives the same text, which is well-formed, redacted
 * and never over budget.
 *
 * @param entries The branch from its root to the cut.
 */
export function digest(entries: readonly SessionEntry[], options: DigestOptions = {}): Digest {
	const { kept = [], focus = "", sections = [], notes = newestNotes([...entries, ...kept]) } = options;
	const maxBytes = Math.min(options.maxBytes ?? DEFAULT_DIGEST_BYTES, (options.maxTokens ?? Infinity) * 2.5);
	const items = visibleHistory(entries, kept);
	const carried = [{ title: "Focus", text: focus }, ...sections, { title: "Notes", text: notes?.text ?? "" }];
	const head = `Digest of ${items.length} earlier messages. fast_recall opens any [ref].\n${renderSections(carried, maxBytes / 2)}\n`;
	const story = items.map(({ id, message }) => {
		const text = textOf(message);
		if (message.role === "user") return `<user ${id}>${sanitise(text)}</user>`;
		const calls = callsOf(message).map((call) => `${call.name} ${JSON.stringify(call.arguments)}`);
		return `[${id}] ${asData(excerpt(redact([text, ...calls].join(" ")), 200))}`;
	});
	const cap = fairCap(story.map(byteLength), maxBytes - byteLength(head) - story.length);
	const text = headOf(head + story.map((part) => excerpt(part, cap)).join("\n"), maxBytes);
	return { text, messages: items.length, ...fileLists(items) };
}
