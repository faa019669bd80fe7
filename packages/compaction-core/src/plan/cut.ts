import type { HistoryItem } from "../history.ts";
import { isFailedAttempt } from "../message.ts";
import { estimateTokens } from "../tokens.ts";

export const totalTokens = (items: readonly HistoryItem[]): number =>
	items.reduce((sum, { message }) => sum + estimateTokens(message), 0);

/** A cut before a tool result would part it from its call. */
export const canCutBefore = (item: HistoryItem | undefined): boolean => item?.message.role !== "toolResult";

/** The index of the first message that no model has answered yet. */
export const firstUnanswered = (items: readonly HistoryItem[]): number =>
	items.findLastIndex(({ message }) => message.role === "assistant" && !isFailedAttempt(message)) + 1;

/**
 * Where to cut so that the longest tail within `keepTokens` stays, without parting a call from its result.
 *
 * @returns The index of the first item to keep, which is `items.length` if not even the newest fits.
 */
export function findCut(items: readonly HistoryItem[], keepTokens: number): number {
	let cut = items.length;
	let tokens = 0;
	for (let index = items.length - 1; index >= 0; index--) {
		tokens += totalTokens(items.slice(index, index + 1));
		if (tokens > keepTokens) break;
		if (canCutBefore(items[index])) cut = index;
	}
	return cut;
}
