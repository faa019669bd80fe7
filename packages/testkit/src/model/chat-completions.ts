import type { Dialect, WireMessage } from "./types.ts";

interface ChatMessage {
	role: WireMessage["role"] | "developer";
	content?: string | { type: string; text?: string }[] | null;
	tool_calls?: { id: string; function: { name: string; arguments: string } }[];
	tool_call_id?: string;
}

interface ChatBody {
	messages: ChatMessage[];
	tools?: { function: { name: string } }[];
	max_tokens?: number;
	max_completion_tokens?: number;
}

function messageOf({ role, content, tool_calls = [], tool_call_id }: ChatMessage): WireMessage {
	const parts = typeof content === "string" ? [{ type: "text", text: content }] : (content ?? []);
	return {
		role: role === "developer" ? "system" : role,
		text: parts.flatMap((part) => part.text ?? []).join("\n"),
		images: parts.filter((part) => part.type === "image_url").length,
		calls: tool_calls.map((call) => ({ id: call.id, ...call.function })),
		callId: tool_call_id,
	};
}

export const chatCompletions: Dialect = {
	parse(raw) {
		const body = raw as ChatBody;
		const messages = body.messages.map(messageOf);
		return {
			system: messages[0]?.role === "system" ? (messages.shift()?.text ?? "") : "",
			tools: (body.tools ?? []).map((tool) => ({ name: tool.function.name, json: JSON.stringify(tool.function) })),
			messages,
			maxOutput: body.max_completion_tokens ?? body.max_tokens ?? Number.POSITIVE_INFINITY,
		};
	},

	stream(response, { model, text, thinking, calls, cutOff, usage }) {
		const send = (chunk: object) => response.write(`data: ${JSON.stringify({ id: "reply", model, ...chunk })}\n\n`);
		const delta = (change: object, finish_reason: string | null = null) =>
			send({ choices: [{ index: 0, delta: change, finish_reason }] });
		if (thinking) delta({ reasoning_content: thinking.text });
		delta({ role: "assistant", content: text });
		for (const [index, { id, ...call }] of calls.entries()) {
			delta({ tool_calls: [{ index, id, type: "function", function: call }] });
		}
		delta({}, cutOff ? "length" : calls.length > 0 ? "tool_calls" : "stop");
		if (usage) {
			const prompt_tokens = usage.input + usage.cacheRead;
			const prompt_tokens_details = { cached_tokens: usage.cacheRead };
			send({ choices: [], usage: { prompt_tokens, completion_tokens: usage.output, prompt_tokens_details } });
		}
		response.end("data: [DONE]\n\n");
	},

	overflow: (tokens, window) =>
		`This model's maximum context length is ${window} tokens. However, your messages resulted in ${tokens} tokens.`,
};
