import type { AssistantMessage } from "@earendil-works/pi-ai";
import type { SessionEntry, SessionMessageEntry } from "@earendil-works/pi-coding-agent";
import { callsOf, estimateTokens, isFailedAttempt, scaleOf, visibleHistory } from "@pi-bellows/compaction-core";
import { type ModelChoice, modelsFor, promptTokens, type ReplayModel } from "./models.ts";

export type Message = SessionMessageEntry["message"];

export interface Request {
	model: ReplayModel;
	/** When it was sent, in epoch milliseconds. */
	at: number;
	outputTokens: number;
	/** Whether the reply ended its run, so that Pi was idle afterwards. */
	settles: boolean;
}

/** A session as it would have gone with no compaction at all. */
export interface Trace {
	entries: SessionMessageEntry[];
	/** The request that each reply answered. */
	requests: Map<Message, Request>;
	/** What each message adds to a request, as the provider counted. */
	tokens: Map<Message, number>;
	/** The system prompt and the tools. */
	preambleTokens: number;
	/** The provider's tokens per estimated token. */
	scale: number;
}

/** The messages from one request to the next, and by how much the recorded prompt grew over them, if that is known. */
interface Stretch {
	messages: Message[];
	growth?: number;
}

/** However little a prompt grew, a message counts as this share of its estimate. */
const LEAST_SHARE = 0.25;

const sum = (messages: Message[], size: (message: Message) => number): number =>
	messages.reduce((total, message) => total + size(message), 0);

function stretchesOf(branch: SessionEntry[], visible: Map<string, Message>): Stretch[] {
	const stretches: Stretch[] = [];
	let messages: Message[] = [];
	let last: AssistantMessage | undefined;
	for (const { id, type } of branch) {
		const message = visible.get(id);
		// After these, the prompt's size says nothing about the messages since the last request.
		if (type === "compaction" || type === "context_edit") last = undefined;
		if (message?.role === "assistant" && promptTokens(message) > 0) {
			const growth = last && last.model === message.model ? promptTokens(message) - promptTokens(last) : undefined;
			stretches.push({ messages, growth });
			[messages, last] = [[], message];
		}
		if (message && !isFailedAttempt(message)) messages.push(message);
	}
	return [...stretches, { messages }];
}

/** Shares each growth out over its messages, so that their running total follows the recorded usage. */
function tokensOf(stretches: Stretch[], scale: number): Map<Message, number> {
	const expected = (message: Message) =>
		(message.role === "assistant" && message.usage?.output) || estimateTokens(message) * scale;
	const tokens = new Map<Message, number>();
	// A prompt can shrink, as when a provider drops old thinking. Later growth makes up for that.
	let excess = 0;
	for (const { messages, growth } of stretches) {
		const [estimated, whole] = [sum(messages, estimateTokens), sum(messages, expected)];
		const added = growth === undefined ? estimated * scale : Math.max(growth - excess, estimated * LEAST_SHARE);
		excess = growth === undefined ? 0 : excess + added - growth;
		for (const message of messages) tokens.set(message, whole && (added * expected(message)) / whole);
	}
	return tokens;
}

export function traceOf(branch: SessionEntry[], choice: ModelChoice): Trace {
	const items = visibleHistory(branch);
	const stretches = stretchesOf(branch, new Map(items.map(({ id, message }) => [id, message])));
	const measured = stretches.filter(({ growth = 0 }) => growth > 0);
	const grown = measured.reduce((total, { growth = 0 }) => total + growth, 0);
	const estimated = measured.reduce((total, { messages }) => total + sum(messages, estimateTokens), 0);
	const scale = scaleOf(grown, estimated, 0) ?? 1;

	const replies = items
		.map(({ message }) => message)
		.filter((message) => message.role === "assistant")
		.filter((reply) => promptTokens(reply) > 0 || !isFailedAttempt(reply));
	const requests = new Map<Message, Request>();
	for (const [reply, model] of modelsFor(replies, choice)) {
		const outputTokens = promptTokens(reply) > 0 ? reply.usage.output || 0 : estimateTokens(reply);
		const settles = !isFailedAttempt(reply) && callsOf(reply).length === 0;
		requests.set(reply, { model, at: Number(reply.timestamp) || 0, outputTokens, settles });
	}

	const first = replies.find(promptTokens);
	const opening = sum(stretches[0]?.messages ?? [], estimateTokens) * scale;
	return {
		entries: items.map(({ id, message }, index) => {
			return { type: "message", id, parentId: items[index - 1]?.id ?? null, timestamp: "", message };
		}),
		requests,
		tokens: tokensOf(stretches, scale),
		preambleTokens: first ? Math.max(0, promptTokens(first) - opening) : 0,
		scale,
	};
}
