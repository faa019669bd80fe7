import type { AgentMessage } from "@earendil-works/pi-agent-core";
import { argumentsOf, RECALL_TOOL } from "../calls.ts";
import { type Block, blocksOf } from "../message.ts";

function blockText(block: Block): string {
	if (block.type === "text") return block.text ?? "";
	if (block.type === "thinking") return block.thinking ? `[thinking]\n${block.thinking}\n[end of thinking]` : "";
	if (block.type === "image") return "[image]";
	if (block.type !== "toolCall") return JSON.stringify(block);
	const values = argumentsOf(block.arguments).map(
		([key, value]) => `${key}:${value.includes("\n") ? "\n" : " "}${value}`,
	);
	return [`[call ${block.name}]`, ...values].join("\n");
}

/** Everything that a message says, unchanged. A reference's offset counts UTF-16 units of this text. */
export const originalOf = (message: AgentMessage): string => blocksOf(message).map(blockText).join("\n");

/** The original with the recall tool's own traffic blanked, at the same offsets. */
export function searchableOf(message: AgentMessage): string {
	if (message.role === "toolResult" && message.toolName === RECALL_TOOL) return "";
	return blocksOf(message)
		.map((block) => {
			const text = blockText(block);
			return block.type === "toolCall" && block.name === RECALL_TOOL ? " ".repeat(text.length) : text;
		})
		.join("\n");
}
