import type { AgentMessage } from "@earendil-works/pi-agent-core";
import type { ImageContent, TextContent } from "@earendil-works/pi-ai";
import type { HistoryItem } from "../history.ts";
import { blocksOf, textOf } from "../message.ts";
import { excerpt } from "../text.ts";
import { estimateTextTokens, estimateTokens, IMAGE_TOKENS, sizeOf } from "../tokens.ts";
import { MAX_BYTES_PER_TOKEN } from "./policy.ts";

/** How one kept message is made smaller. */
export interface Shortening {
	id: string;
	/** Its text is cut to this, around a reference to the whole. */
	textTokens?: number;
	/** The positions, among its images, of those that are left out. */
	droppedImages: number[];
}

/** How many images, and how many bytes of them, may stay. */
export interface ImageRoom {
	count: number;
	bytes: number;
}

const MIN_TEXT_TOKENS = 100;
const IMAGE_NOTE_TOKENS = 40;

// An assistant's content is signed, and is copied into later calls. Pi cannot edit the other roles.
const isEditable = ({ role }: AgentMessage): boolean => role === "user" || role === "toolResult" || role === "custom";

const imagesOf = (message: AgentMessage): ImageContent[] => blocksOf(message).filter((block) => block.type === "image");

export const textTokensOf = (message: AgentMessage): number =>
	estimateTokens(message) - sizeOf(message).images * IMAGE_TOKENS;

export const imageBytesOf = (message: AgentMessage): number =>
	imagesOf(message).reduce((sum, { data }) => sum + data.length, 0);

/** The fewest tokens to which a message can be brought. */
export function leastTokens(message: AgentMessage): number {
	if (!isEditable(message)) return estimateTokens(message);
	return Math.min(MIN_TEXT_TOKENS, textTokensOf(message)) + (sizeOf(message).images > 0 ? IMAGE_NOTE_TOKENS : 0);
}

/** The images to leave out, by message: the newest that fit stay. */
export function dropImages(items: readonly HistoryItem[], roomAt: (index: number) => ImageRoom): Map<string, number[]> {
	const dropped = new Map<string, number[]>();
	const used: ImageRoom = { count: 0, bytes: 0 };
	for (const [index, { id, message }] of [...items.entries()].reverse()) {
		if (!isEditable(message)) continue;
		const room = roomAt(index);
		for (const [position, { data }] of [...imagesOf(message).entries()].reverse()) {
			if (used.count + 1 <= room.count && used.bytes + data.length <= room.bytes) {
				used.count++;
				used.bytes += data.length;
			} else {
				dropped.set(id, [position, ...(dropped.get(id) ?? [])]);
			}
		}
	}
	return dropped;
}

/** The allowance of each text that must be cut for all to fit in `tokens`. Short ones stay whole; the rest share. */
export function shareText(items: readonly HistoryItem[], tokens: number): Map<string, number> {
	const editable = items.filter(({ message }) => isEditable(message));
	let left = tokens;
	for (const { message } of items) {
		left -= isEditable(message) ? (sizeOf(message).images > 0 ? IMAGE_NOTE_TOKENS : 0) : estimateTokens(message);
	}
	const allowances = new Map<string, number>();
	editable.sort((a, b) => textTokensOf(a.message) - textTokensOf(b.message));
	for (const [index, { id, message }] of editable.entries()) {
		const share = Math.max(MIN_TEXT_TOKENS, Math.floor(left / (editable.length - index)));
		if (textTokensOf(message) > share) allowances.set(id, share);
		left -= Math.min(share, textTokensOf(message));
	}
	return allowances;
}

function cutText(text: string, tokens: number, id: string): string {
	const gap = `\n\n[pi-bellows left out the middle of this message to make it fit. fast_recall({ ref: "${id}" }) opens all of it.]\n\n`;
	// The head and the tail can be in a denser script than the rest.
	for (let bytes = tokens * MAX_BYTES_PER_TOKEN; ; bytes *= 0.9) {
		const short = excerpt(text, bytes, gap);
		if (estimateTextTokens(short) <= tokens) return short;
	}
}

/** The content that replaces that of `message`. */
export function shortenedContent(
	message: AgentMessage,
	{ id, textTokens, droppedImages }: Shortening,
): (TextContent | ImageContent)[] {
	const images = imagesOf(message).filter((_, position) => !droppedImages.includes(position));
	const texts = [textTokens === undefined ? textOf(message) : cutText(textOf(message), textTokens - 4, id)];
	if (droppedImages.length > 0) {
		texts.push(
			`[pi-bellows left out ${droppedImages.length} image(s) here. fast_recall({ ref: "${id}" }) shows them.]`,
		);
	}
	return [...texts.filter(Boolean).map((text) => ({ type: "text" as const, text })), ...images];
}
