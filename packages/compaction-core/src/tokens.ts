import type { AgentMessage } from "@earendil-works/pi-agent-core";
import { createCache, remember } from "./cache.ts";
import { type Block, blocksOf, isFailedAttempt } from "./message.ts";
import { byteLength } from "./text.ts";

/** What one image counts as, whatever its size on the wire. */
export const IMAGE_TOKENS = 1200;

const MESSAGE_FRAME_TOKENS = 4;

/**
 * Estimates the tokens in a text of any script: a quarter per ASCII character, five eighths per Cyrillic, Greek or
 * Arabic letter, and one per Chinese, Japanese, Korean or Thai character.
 */
export function estimateTextTokens(text: string): number {
	// The wider a script's UTF-8 form, the fewer characters its tokens hold.
	return Math.ceil(text.length / 4 + ((byteLength(text) - text.length) * 3) / 8);
}

/** What a message or a request weighs, in each unit that a provider limits. */
export interface Size {
	tokens: number;
	bytes: number;
	images: number;
}

function payloadOf(block: Block): string {
	if (block.type === "toolCall") return block.name + JSON.stringify(block.arguments);
	if (block.type === "image") return block.data ?? "";
	return (block.type === "thinking" ? block.thinking : block.text) ?? "";
}

function measure(message: AgentMessage): Size {
	const size = { tokens: 0, bytes: 0, images: 0 };
	for (const block of isFailedAttempt(message) ? [] : blocksOf(message)) {
		const payload = payloadOf(block);
		size.bytes += byteLength(payload);
		size.tokens += block.type === "image" ? IMAGE_TOKENS : estimateTextTokens(payload);
		if (block.type === "image") size.images++;
	}
	if (size.tokens > 0) size.tokens += MESSAGE_FRAME_TOKENS;
	return size;
}

const sizes = createCache<AgentMessage, Size>();

/** The size of a message as a model receives it. Messages are taken to be immutable, and are measured once. */
export const sizeOf = (message: AgentMessage): Size => remember(sizes.values, message, () => measure(message));

/** Estimates the tokens of one message. Tool-result `details` count as nothing, since they are never sent. */
export const estimateTokens = (message: AgentMessage): number => sizeOf(message).tokens;
