import type { AgentMessage } from "@earendil-works/pi-agent-core";
import type { ImageContent, TextContent, ThinkingContent, ToolCall } from "@earendil-works/pi-ai";

/** One piece of a message's content. */
export type Block = TextContent | ImageContent | ThinkingContent | ToolCall;

/** The content of a message of any role as blocks. A `!!` command has none, since no model may see it. */
export function blocksOf(message: AgentMessage): readonly Block[] {
	switch (message.role) {
		case "bashExecution":
			return message.excludeFromContext ? [] : [{ type: "text", text: `$ ${message.command}\n${message.output}` }];
		case "branchSummary":
		case "compactionSummary":
			return [{ type: "text", text: message.summary }];
		default:
			// Pi loads session files without validation, so content can be missing.
			return typeof message.content === "string" ? [{ type: "text", text: message.content }] : (message.content ?? []);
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

/** Whether this is a failed or cancelled reply, which Pi never sends back to a model. */
export const isFailedAttempt = (message: AgentMessage): boolean =>
	message.role === "assistant" && (message.stopReason === "error" || message.stopReason === "aborted");
