import type { CompactionEntry, SessionEntry } from "@earendil-works/pi-coding-agent";

/** The custom entry that stores notes. */
export const NOTES_TYPE = "pi-bellows:notes";

/** A model-written summary of a branch, from its root up to and including one entry. */
export interface Notes {
	text: string;
	throughId: string;
}

interface KnownDetails {
	bellows?: { engine?: string; notes?: unknown };
	mechanical?: unknown;
	fastJev?: unknown;
	compactor?: unknown;
}

function storedNotes(data: unknown): Notes | undefined {
	const { version, text, throughId } = (data ?? {}) as Record<string, unknown>;
	const valid = version === 1 && typeof text === "string" && typeof throughId === "string";
	return valid && text.trim() ? { text, throughId } : undefined;
}

function notesOfCompaction(entry: CompactionEntry, branch: readonly SessionEntry[]): Notes | undefined {
	const details = (entry.details ?? {}) as KnownDetails;
	if (details.bellows) return storedNotes(details.bellows.notes);
	// pi-mantice, fast-jev-compaction and pi-vcc mark their extracts so. Raw history gives a better one.
	if (details.mechanical || details.fastJev || details.compactor) return undefined;
	const kept = branch.find((candidate) => candidate.id === entry.firstKeptEntryId) ?? entry;
	return storedNotes({ version: 1, text: entry.summary, throughId: kept.parentId });
}

/** The newest notes on a branch: those of pi-bellows, or a summary that Pi or another extension had a model write. */
export function newestNotes(branch: readonly SessionEntry[]): Notes | undefined {
	for (const entry of branch.toReversed()) {
		const notes =
			entry.type === "compaction"
				? notesOfCompaction(entry, branch)
				: entry.type === "custom" && entry.customType === NOTES_TYPE && storedNotes(entry.data);
		if (notes) return notes;
	}
	return undefined;
}
