import type { ExtensionContext, SessionEntry } from "@earendil-works/pi-coding-agent";

/**
 * The entries that follow the newest `anchor` on the branch, oldest first, or the whole branch if it has none. Unlike
 * `getBranch`, it takes time only for what it returns.
 */
export function entriesAfter(
	session: ExtensionContext["sessionManager"],
	isAnchor: (entry: SessionEntry) => boolean,
): { anchor: SessionEntry | undefined; entries: SessionEntry[] } {
	const entries: SessionEntry[] = [];
	let entry = session.getLeafEntry();
	while (entry && !isAnchor(entry)) {
		entries.push(entry);
		entry = entry.parentId ? session.getEntry(entry.parentId) : undefined;
	}
	return { anchor: entry, entries: entries.reverse() };
}
