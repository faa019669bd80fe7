import { type HistoryItem, newestFiles } from "@pi-bellows/compaction-core";
import { costOf } from "./render.ts";

/** A list's title and its count of the rest. */
const LIST_FRAME_TOKENS = 15;

/** The files that were changed and those that were only read, the newest first, as far as they fit. */
export function renderFiles(items: readonly HistoryItem[], maxTokens: number): string[] {
	const { modifiedFiles, readFiles } = newestFiles(items, maxTokens - 2 * LIST_FRAME_TOKENS);
	const lists = Object.entries({ Changed: modifiedFiles, "Only read": readFiles }).flatMap(([title, files]) => {
		const names = files.omitted > 0 ? [...files.names, `${files.omitted} not listed`] : files.names;
		return names.length > 0 ? `${title}: ${names.join(", ")}` : [];
	});
	const block = `# Files\n${lists.join("\n")}\n`;
	return lists.length > 0 && costOf(block) <= maxTokens ? [block] : [];
}
