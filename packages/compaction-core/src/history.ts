import type { AgentMessage } from "@earendil-works/pi-agent-core";
import type { ContextEditEntry, SessionEntry } from "@earendil-works/pi-coding-agent";
import { createCache } from "./cache.ts";

/** The custom entry that directly precedes the context edits of pi-bellows, and lists their targets. */
export const OWN_EDITS_TYPE = "pi-bellows:edits";

/** A message with the id of the entry that holds it. The id is its reference in `fast_recall`. */
export interface HistoryItem {
	id: string;
	message: AgentMessage;
}

type Edits = Map<string, ContextEditEntry>;

function messageOf(entry: SessionEntry): AgentMessage | undefined {
	switch (entry.type) {
		case "message": {
			const { message } = entry;
			const hidden =
				typeof message?.role !== "string" ||
				message.role === "system" ||
				(message.role === "bashExecution" && message.excludeFromContext);
			return hidden ? undefined : message;
		}
		case "custom_message": {
			const { customType, content, display, details } = entry;
			return { role: "custom", customType, content, display, details, timestamp: Date.parse(entry.timestamp) };
		}
		case "branch_summary":
			return {
				role: "branchSummary",
				summary: entry.summary,
				fromId: entry.fromId,
				timestamp: Date.parse(entry.timestamp),
			};
		default:
			return undefined;
	}
}

// The same entry gives the same item each time, so that callers can cache their work on it.
const items = createCache<SessionEntry, HistoryItem>();

function itemOf(entry: SessionEntry, edit: ContextEditEntry | undefined): HistoryItem | undefined {
	if (entry.type === "context_edit" || edit?.replacement === null) return undefined;
	const known = items.values.get(edit ?? entry);
	if (known) return known;
	const raw = messageOf(entry);
	if (!raw) return undefined;
	const item = {
		id: entry.id,
		message: edit?.replacement ? ({ ...raw, content: edit.replacement.content } as AgentMessage) : raw,
	};
	items.values.set(edit ?? entry, item);
	return item;
}

/** The messages of `entries`, with `edits` applied. */
export function itemsOf(entries: readonly SessionEntry[], edits: Edits): HistoryItem[] {
	const result: HistoryItem[] = [];
	for (const entry of entries) {
		const item = itemOf(entry, edits.get(entry.id));
		if (item) result.push(item);
	}
	return result;
}

function foreignEdits(branch: readonly SessionEntry[]): Edits {
	const edits: Edits = new Map();
	let ownTargets: Set<unknown> | undefined;
	for (const entry of branch) {
		if (entry.type === "context_edit") {
			if (!ownTargets?.delete(entry.targetId)) edits.set(entry.targetId, entry);
		} else if (entry.type === "custom" && entry.customType === OWN_EDITS_TYPE) {
			const targetIds = (entry.data as { targetIds?: unknown } | undefined)?.targetIds;
			ownTargets = Array.isArray(targetIds) ? new Set(targetIds) : undefined;
		} else {
			ownTargets = undefined;
		}
	}
	return edits;
}

/**
 * The raw history that may be shown to a model, oldest first. It leaves out `!!` commands and system messages,
 * ignores compactions, honours other extensions' omissions and replacements, and undoes those of pi-bellows.
 *
 * @param later The entries that follow on the branch, since an edit among them can apply to `entries`.
 */
export function visibleHistory(entries: readonly SessionEntry[], later: readonly SessionEntry[] = []): HistoryItem[] {
	return itemsOf(entries, foreignEdits(entries.concat(later)));
}
