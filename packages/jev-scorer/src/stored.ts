import type { CompactionEntry, SessionEntry } from "@earendil-works/pi-coding-agent";
import { amount, parseVersioned, type Warn } from "@pi-bellows/contracts";
import * as z from "zod/mini";

export const ENGINE_NAME = "jev";

const scoresSchema = z.object({ call: amount, result: amount, input: z.optional(amount) });

/** How likely Jev finds it that a call, its full result and its input are still needed. */
export type Scores = z.infer<typeof scoresSchema>;

const stateSchema = z.object({
	/** The last entry that was compacted. A call up to it that is not among `kept` is a stub, and is not scored again. */
	throughId: z.string(),
	/** The entry from which text is verbatim, if older text was folded. */
	verbatimFromId: z.optional(z.string()),
	/** The results that were kept whole or pinned. */
	kept: z.array(z.string()),
	/** The scores of the calls that are shown, by the id of their result. */
	scores: z.record(z.string(), scoresSchema),
	stats: z.object({
		kept: amount,
		cut: amount,
		dropped: amount,
		pinned: amount,
		scored: amount,
		foldedMessages: amount,
		tokensBefore: amount,
		tokensAfter: amount,
		requests: amount,
	}),
	/** What the user should know about the scores. */
	caveat: z.optional(z.string()),
});

/** What a Jev compaction stores: decisions, never text. */
export type JevState = z.infer<typeof stateSchema>;

interface Details {
	bellows?: { engine?: string; state?: unknown };
	fastJev?: unknown;
}

const detailsOf = (entry: CompactionEntry): Details => (entry.details ?? {}) as Details;
const isOurs = (entry: CompactionEntry): boolean => detailsOf(entry).bellows?.engine === ENGINE_NAME;

/** The state of the newest Jev compaction on a branch. */
export function newestState(branch: readonly SessionEntry[], warn: Warn): JevState | undefined {
	const entry = branch.filter((candidate) => candidate.type === "compaction").findLast(isOurs);
	return entry && parseVersioned("Jev state", stateSchema, detailsOf(entry).bellows?.state, warn);
}

/** The entry from which the context holds all text verbatim, unless it does so from the root. */
export function verbatimSince(branch: readonly SessionEntry[], state: JevState | undefined): string | undefined {
	// fast-jev-compaction kept all text, back to the summary before it.
	const entry = branch.filter((candidate) => candidate.type === "compaction").findLast((e) => !detailsOf(e).fastJev);
	return entry && isOurs(entry) ? state?.verbatimFromId : entry?.firstKeptEntryId;
}
