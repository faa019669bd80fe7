import { estimateTextTokens, fileLists, type HistoryItem, redact } from "@pi-bellows/compaction-core";
import { costOf, inline } from "./render.ts";
import type { Piece } from "./transcript.ts";

/** A list's title and its count of the rest. */
const LIST_FRAME_TOKENS = 15;

/** The files that were changed and those that were only read, the newest first, as far as they fit. */
export function renderFiles(items: readonly HistoryItem[], pieces: readonly Piece[], maxTokens: number): string[] {
	const lastUse = new Map<unknown, number>();
	for (const piece of pieces) {
		if (piece.kind === "call") for (const value of Object.values(piece.input ?? {})) lastUse.set(value, piece.index);
	}
	const { modifiedFiles, readFiles } = fileLists(items);
	let left = maxTokens - 2 * LIST_FRAME_TOKENS;
	const lists = Object.entries({ Changed: modifiedFiles, "Only read": readFiles }).flatMap(([title, paths]) => {
		const shown: string[] = [];
		for (const path of paths.toSorted((a, b) => (lastUse.get(b) ?? 0) - (lastUse.get(a) ?? 0))) {
			const name = inline(redact(path));
			left -= estimateTextTokens(`${name}, `);
			if (left < 0) break;
			shown.push(name);
		}
		const rest = paths.length - shown.length;
		return paths.length > 0 ? `${title}: ${[...shown, ...(rest > 0 ? [`${rest} not listed`] : [])].join(", ")}` : [];
	});
	const block = `# Files\n${lists.join("\n")}\n`;
	return lists.length > 0 && costOf(block) <= maxTokens ? [block] : [];
}
