import { convertToLlm, serializeConversation } from "@earendil-works/pi-coding-agent";
import { estimateTextTokens } from "@pi-bellows/compaction-core";
import type { Message } from "./trace.ts";

/** What a model is taken to write for a summary or for notes: about 7 KB. */
export const SUMMARY_TOKENS = 1800;

/** Pi's instructions to the summariser. */
export const SUMMARY_PROMPT_TOKENS = 400;

const SENTENCE = "A model would write this part. ";

/** Text that takes the room of one that is not written. */
export const standIn = (tokens: number): string => "".padEnd(Math.round(tokens) * 4, SENTENCE);

/** Measures what a summariser is sent of some messages, each as `shown` gives it. Each is measured once. */
export function inputMeter(shown: (message: Message) => Message[]): (messages: Message[]) => number {
	const sizes = new WeakMap<Message, number>();
	return (messages) =>
		messages.reduce((sum, message) => {
			const size = sizes.get(message) ?? estimateTextTokens(serializeConversation(convertToLlm(shown(message))));
			sizes.set(message, size);
			return sum + size;
		}, 0);
}
