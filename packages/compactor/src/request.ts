import type { AgentMessage } from "@earendil-works/pi-agent-core";
import { type HistoryItem, type Size, shortenedContent, sizeOf, textOf } from "@pi-bellows/compaction-core";
import type { Reduction } from "./reduction.ts";

// Pi hands over copies without their entry ids, and other extensions may have changed, added or removed some.
const keyOf = (message: AgentMessage): string =>
	`${message.role} ${message.timestamp} ${message.role === "toolResult" ? message.toolCallId : ""}`;

/** Finds the entry behind each message of a request. */
function entryFinder(items: readonly HistoryItem[]): (message: AgentMessage) => string | undefined {
	const candidates = Map.groupBy(items, ({ message }) => keyOf(message));
	return (message) => {
		const twins = candidates.get(keyOf(message)) ?? [];
		const same = twins.length > 1 ? twins.findIndex((twin) => textOf(twin.message) === textOf(message)) : 0;
		return twins.splice(Math.max(0, same), 1)[0]?.id;
	};
}

/**
 * Applies a reduction to a request as committing it would, and keeps what other extensions did to the request.
 * Messages are changed in place: Pi takes copies for a new conversation, and regroups its system messages.
 */
export function applyReduction(
	messages: AgentMessage[],
	{ plan, written, orphans, report }: Reduction,
): AgentMessage[] {
	const gone = [...(plan.span?.folded ?? []), ...orphans];
	const goneIds = new Set(gone.map(({ id }) => id));
	const shortenings = new Map(plan.shortenings.map((shortening) => [shortening.id, shortening]));
	const findEntry = entryFinder([...(plan.span?.folded ?? []), ...plan.tail, ...orphans]);
	const reduced: AgentMessage[] = [];
	// A summary newer than every reply tells Pi that their usage is stale.
	let summary: AgentMessage | undefined = written && {
		role: "compactionSummary",
		summary: written.summary,
		tokensBefore: report?.tokensBefore ?? 0,
		timestamp: Date.now(),
	};
	for (const message of messages) {
		const id = findEntry(message);
		const isOldSummary = written && message.role === "compactionSummary";
		if (summary && (id || isOldSummary)) {
			reduced.push(summary);
			summary = undefined;
		}
		if (isOldSummary || (id && goneIds.has(id))) continue;
		const shortening = id && shortenings.get(id);
		reduced.push(shortening ? Object.assign(message, { content: shortenedContent(message, shortening) }) : message);
	}
	return summary ? [summary, ...reduced] : reduced;
}

/** Hides usage that no longer describes the request. Pi would derive the output limit from it, down to one token. */
export function hideStaleUsage(messages: readonly AgentMessage[]): void {
	for (const message of messages) {
		if (message.role !== "assistant") continue;
		message.usage = { ...message.usage, input: 0, output: 0, cacheRead: 0, cacheWrite: 0, totalTokens: 0 };
	}
}

const OUTPUT_LIMIT_FIELDS = ["max_tokens", "max_completion_tokens", "max_output_tokens"];

/** Raises a payload's output limit to `tokens`, for a request that fits although Pi's cautious count leaves no room. */
export function raiseOutputLimit(payload: unknown, tokens: number): void {
	const fields = payload as Record<string, unknown>;
	for (const name of OUTPUT_LIMIT_FIELDS) {
		if (typeof fields[name] === "number") fields[name] = Math.max(fields[name], tokens);
	}
}

const MIN_THINKING_TOKENS = 1024;

/** Lowers a payload's output limit to `tokens`, and with it a thinking budget, which has to stay under that. */
export function lowerOutputLimit(payload: unknown, tokens: number): void {
	const fields = payload as Record<string, unknown> & { thinking?: { budget_tokens?: number } };
	for (const name of OUTPUT_LIMIT_FIELDS) {
		if (typeof fields[name] === "number") fields[name] = Math.min(fields[name], tokens);
	}
	if (fields.thinking?.budget_tokens && fields.thinking.budget_tokens >= tokens) {
		fields.thinking.budget_tokens = Math.max(MIN_THINKING_TOKENS, Math.floor(tokens / 2));
	}
}

/** The size of a reduced request's messages. */
export function sizeAfter(messages: readonly AgentMessage[]): Size {
	const sum = (unit: keyof Size) => messages.reduce((total, message) => total + sizeOf(message)[unit], 0);
	return { tokens: sum("tokens"), bytes: sum("bytes"), images: sum("images") };
}
