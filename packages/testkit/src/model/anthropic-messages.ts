import type { Dialect, WireMessage } from "./types.ts";

type Content = string | Block[] | undefined;

type Block =
	| { type: "text"; text: string }
	| { type: "image" }
	| { type: "thinking"; thinking: string; signature: string }
	| { type: "tool_use"; id: string; name: string; input: object }
	| { type: "tool_result"; tool_use_id: string; content?: Content };

interface MessagesBody {
	system?: Content;
	messages: { role: WireMessage["role"]; content: Content }[];
	tools?: { name: string; description?: string; input_schema?: object }[];
	max_tokens: number;
}

const blocksOf = (content: Content): Block[] =>
	typeof content === "string" ? [{ type: "text", text: content }] : (content ?? []);

function messageOf(role: WireMessage["role"], blocks: Block[]): WireMessage {
	const thinking = blocks.find((block) => block.type === "thinking");
	return {
		role,
		text: blocks.flatMap((block) => (block.type === "text" ? block.text : [])).join("\n"),
		images: blocks.filter((block) => block.type === "image").length,
		calls: blocks
			.filter((block) => block.type === "tool_use")
			.map(({ id, name, input }) => ({ id, name, arguments: JSON.stringify(input) })),
		thinking: thinking && { text: thinking.thinking, signature: thinking.signature },
	};
}

export const anthropicMessages: Dialect = {
	parse(raw) {
		const body = raw as MessagesBody;
		const messages = body.messages.flatMap(({ role, content }) => {
			const results = blocksOf(content)
				.filter((block) => block.type === "tool_result")
				.map((block) => ({ ...messageOf("tool", blocksOf(block.content)), callId: block.tool_use_id }));
			const rest = blocksOf(content).filter((block) => block.type !== "tool_result");
			return rest.length > 0 ? [...results, messageOf(role, rest)] : results;
		});
		const tools = (body.tools ?? []).map(({ name, description, input_schema }) => ({
			name,
			json: JSON.stringify({ name, description, input_schema }),
		}));
		return { system: messageOf("system", blocksOf(body.system)).text, tools, messages, maxOutput: body.max_tokens };
	},

	stream(response, { model, text, thinking, calls, cutOff, usage }) {
		const send = (type: string, data: object = {}) =>
			response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`);
		let index = 0;
		const block = (content_block: object, ...deltas: object[]) => {
			send("content_block_start", { index, content_block });
			for (const delta of deltas) send("content_block_delta", { index, delta });
			send("content_block_stop", { index: index++ });
		};
		const input = { input_tokens: usage?.input ?? 0, cache_read_input_tokens: usage?.cacheRead ?? 0 };
		send("message_start", { message: { id: "reply", role: "assistant", model, content: [], usage: input } });
		if (thinking) {
			block(
				{ type: "thinking", thinking: "" },
				{ type: "thinking_delta", thinking: thinking.text },
				{ type: "signature_delta", signature: thinking.signature },
			);
		}
		if (text) block({ type: "text", text: "" }, { type: "text_delta", text });
		for (const { id, name, arguments: partial_json } of calls) {
			block({ type: "tool_use", id, name, input: {} }, { type: "input_json_delta", partial_json });
		}
		const stop_reason = cutOff ? "max_tokens" : calls.length > 0 ? "tool_use" : "end_turn";
		send("message_delta", { delta: { stop_reason }, usage: { output_tokens: usage?.output ?? 0 } });
		send("message_stop");
		response.end();
	},

	overflow: (tokens, window) => `prompt is too long: ${tokens} tokens > ${window} maximum`,
};
