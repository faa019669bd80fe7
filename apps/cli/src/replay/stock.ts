import {
	estimateTokens,
	findCutPoint,
	type SessionEntry,
	sessionEntryToContextMessages,
	shouldCompact,
} from "@earendil-works/pi-coding-agent";
import type { HistoryItem } from "@pi-bellows/compaction-core";
import type { Configuration } from "./configuration.ts";
import type { Compactor, Run } from "./run.ts";
import { inputMeter, SUMMARY_PROMPT_TOKENS, SUMMARY_TOKENS, standIn } from "./summary.ts";
import type { Message, Request } from "./trace.ts";

const entryOf = (message: Message): SessionEntry => ({
	type: "message",
	id: "",
	parentId: null,
	timestamp: "",
	message,
});
const asPiSees = (message: Message): Message[] => sessionEntryToContextMessages(entryOf(message));
const summaryInput = inputMeter(asPiSees);

/** The last reported usage, and Pi's estimate of what came after it. */
function piTokens({ context: { items, reported, summaryTokens }, preambleTokens }: Run): number {
	const isReply = ({ message }: HistoryItem) => message.role === "assistant";
	const unreported = items.slice(reported ? items.findLastIndex(isReply) + 1 : 0);
	return unreported
		.flatMap(({ message }) => asPiSees(message))
		.reduce((sum, message) => sum + estimateTokens(message), reported?.tokens ?? preambleTokens + summaryTokens);
}

/** Pi's own threshold and cut, with a summary of the usual size. */
export function stockCompactor(configuration: Configuration): Compactor {
	function compactIfDue(run: Run, { model }: Request): void {
		const { items, summaryTokens } = run.context;
		const settings = configuration.compactionOf(model);
		if (model.contextWindow <= 0 || !shouldCompact(piTokens(run), model.contextWindow, settings)) return;
		const messages = items.map(({ message }) => message);
		const cut = findCutPoint(messages.map(entryOf), 0, items.length, settings.keepRecentTokens).firstKeptEntryIndex;
		if (cut === 0) return;
		const input = SUMMARY_PROMPT_TOKENS + summaryTokens + summaryInput(messages.slice(0, cut));
		run.bill.summary(model, input * run.trace.scale, SUMMARY_TOKENS * run.trace.scale);
		run.rewrite([{ type: "compaction", summary: standIn(SUMMARY_TOKENS), firstKeptEntryId: items[cut]?.id }]);
	}
	return { addedTokens: 0, beforeRequest: compactIfDue, whenSettled: compactIfDue };
}
