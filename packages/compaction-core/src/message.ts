import type { AgentMessage } from "@earendil-works/pi-agent-core";
import type { ImageContent, NestedToolCallRecord, TextContent, ThinkingContent, ToolCall } from "@earendil-works/pi-ai";

/** One piece of a message's content. */
export type Block = TextContent | ImageContent | ThinkingContent | ToolCall;

const isText = (value: unknown): boolean => typeof (value ?? "") === "string";

// Pi loads session files without validation, so anything can be missing or of another type.
function isSound(block: unknown): boolean {
	if (typeof block !== "object" || block === null) return false;
	const { text, thinking, data } = block as Record<string, unknown>;
	return isText(text) && isText(thinking) && isText(data);
}

function blocksIn(content: unknown): Block[] {
	if (typeof content === "string") return [{ type: "text", text: content }];
	if (!Array.isArray(content)) return [];
	return content.every(isSound) ? content : content.filter(isSound);
}

/** The content of a message of any role as blocks. A `!!` command has none, since no model may see it. */
export function blocksOf(message: AgentMessage): readonly Block[] {
	switch (message.role) {
		case "bashExecution":
			return message.excludeFromContext ? [] : [{ type: "text", text: `$ ${message.command}\n${message.output}` }];
		case "branchSummary":
		case "compactionSummary":
			return blocksIn(message.summary);
		default:
			return blocksIn(message.content);
	}
}

/** The text blocks of a message, without thinking or tool calls. */
export const textOf = (message: AgentMessage): string =>
	blocksOf(message)
		.flatMap((block) => (block.type === "text" ? [block.text] : []))
		.join("\n");

/** The tool calls of a message. */
export const callsOf = (message: AgentMessage): ToolCall[] =>
	blocksOf(message).filter((block) => block.type === "toolCall");

/** The calls that a tool made with success on the way to this result. */
export function nestedCallsOf(message: AgentMessage): NestedToolCallRecord[] {
	const calls = message.role === "toolResult" && message.nestedCalls?.calls;
	return Array.isArray(calls) ? calls.filter((call) => call?.status === "ok") : [];
}

/** Whether this is a failed or cancelled reply, which Pi never sends back to a model. */
export const isFailedAttempt = (message: AgentMessage): boolean =>
	message.role === "assistant" && (message.stopReason === "error" || message.stopReason === "aborted");
