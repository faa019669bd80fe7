import type { Usage } from "@earendil-works/pi-ai";
import type { SessionEntry } from "@earendil-works/pi-coding-agent";
import * as z from "zod/mini";
import { record } from "./fields.ts";
import { parseVersioned, VERSION, type Warn } from "./versioned.ts";

/** The `kind` of the usage entries that record a worker's spend in its parent's session. */
export const RECEIPT_KIND = "subagent";

const receipt = record(() => ({
	worker: z.string(),
	/** `<session id>/<entry id>` of the entry that spent the tokens. Each key is counted once. */
	key: z.string(),
	goalId: z.optional(z.string()),
}));
export type Receipt = z.infer<typeof receipt>;

/** A receipt is the `note` of its usage entry: one line holds both, so no crash can part the charge from its key. */
export const receiptNote = (data: Receipt): string => JSON.stringify({ version: VERSION, ...data });

/** The receipt that an entry holds. Other extensions record the same kind, with notes of their own. */
export function readReceipt(entry: SessionEntry, warn: Warn): Receipt | undefined {
	if (entry.type !== "usage" || entry.kind !== RECEIPT_KIND || !entry.note?.startsWith('{"version":')) return undefined;
	try {
		return parseVersioned("worker receipt", receipt, JSON.parse(entry.note), warn);
	} catch {
		warn("Skipped a worker receipt that is not valid JSON.");
		return undefined;
	}
}

/** What an entry adds to Pi's session totals. */
export function usageOf(entry: SessionEntry): Usage | undefined {
	const holder = entry.type === "message" ? entry.message : entry;
	// Pi loads entries unchecked, so the message can be missing.
	return (holder as { usage?: Usage } | undefined)?.usage;
}
