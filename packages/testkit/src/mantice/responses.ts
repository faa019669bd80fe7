import type { Handler } from "../serve.ts";

type Content = string | { type: string; text?: string }[];

type Item =
	| { type?: "message"; role: string; content: Content }
	| { type: "function_call"; call_id: string; name: string; arguments: string }
	| { type: "function_call_output"; call_id: string; output: Content }
	| { type: "reasoning" };

interface ChatMessage {
	role: string;
	content?: Content;
	tool_calls?: object[];
	tool_call_id?: string;
}

interface Chunk {
	model: string;
	choices: {
		delta: { content?: string; tool_calls?: { id: string; function: object }[] };
		finish_reason: string | null;
	}[];
	usage?: { prompt_tokens: number; completion_tokens: number; prompt_tokens_details: object };
}

const chatContent = (content: Content): Content =>
	typeof content === "string"
		? content
		: content.map((part) => (part.type === "input_image" ? { type: "image_url" } : part));

function chatMessages(items: Item[]): ChatMessage[] {
	const messages: ChatMessage[] = [];
	for (const item of items) {
		if (item.type === "function_call") {
			const caller = messages.at(-1)?.role === "assistant" ? messages.pop() : undefined;
			const call = { id: item.call_id, function: { name: item.name, arguments: item.arguments } };
			messages.push({ ...caller, role: "assistant", tool_calls: [...(caller?.tool_calls ?? []), call] });
		} else if (item.type === "function_call_output") {
			messages.push({ role: "tool", tool_call_id: item.call_id, content: chatContent(item.output) });
		} else if (item.type !== "reasoning") {
			messages.push({ role: item.role, content: chatContent(item.content) });
		}
	}
	return messages;
}

function responseEvents(chunks: Chunk[]): object[] {
	const choices = chunks.flatMap((chunk) => chunk.choices);
	const text = choices.map(({ delta }) => delta.content ?? "").join("");
	const message = { type: "message", id: "msg_1", role: "assistant", content: [{ type: "output_text", text }] };
	const calls = choices
		.flatMap(({ delta }) => delta.tool_calls ?? [])
		.map((call) => ({ type: "function_call", id: `fc_${call.id}`, call_id: call.id, ...call.function }));
	const output = text ? [message, ...calls] : calls;
	const billed = chunks.at(-1)?.usage;
	const usage = billed && {
		input_tokens: billed.prompt_tokens,
		output_tokens: billed.completion_tokens,
		total_tokens: billed.prompt_tokens + billed.completion_tokens,
		input_tokens_details: billed.prompt_tokens_details,
	};
	const cutOff = choices.at(-1)?.finish_reason === "length";
	const status = cutOff ? "incomplete" : "completed";
	const response = { id: "resp_1", model: chunks[0]?.model };
	const incomplete_details = cutOff ? { reason: "max_output_tokens" } : null;
	return [
		{ type: "response.created", response },
		...output.flatMap((item, output_index) => [
			{ type: "response.output_item.added", output_index, item: { ...item, content: [], arguments: "" } },
			...(item === message ? [{ type: "response.output_text.delta", output_index, delta: text }] : []),
			{ type: "response.output_item.done", output_index, item },
		]),
		{ type: `response.${status}`, response: { ...response, status, incomplete_details, output, usage } },
	];
}

/** Serves the Responses API from a Chat Completions server, so that one strict model checks both. */
export const responsesFrom =
	(chatUrl: string): Handler =>
	async (_request, response, raw) => {
		const { model, input, tools, max_output_tokens } = JSON.parse(raw);
		const hangUp = new AbortController();
		response.on("close", () => hangUp.abort());
		const body = JSON.stringify({
			model,
			messages: chatMessages(input),
			tools: tools?.map((tool: object) => ({ function: tool })),
			max_tokens: max_output_tokens,
		});
		const reply = await fetch(chatUrl, { method: "POST", body, signal: hangUp.signal }).catch(() => undefined);
		if (!reply) return void response.destroy();
		const text = await reply.text();
		if (!reply.ok) return void response.writeHead(reply.status, { "content-type": "application/json" }).end(text);
		const chunks = [...text.matchAll(/^data: (\{.*)$/gm)].map(([, json = ""]) => JSON.parse(json));
		response.writeHead(200, { "content-type": "text/event-stream" });
		for (const event of responseEvents(chunks)) response.write(`data: ${JSON.stringify(event)}\n\n`);
		response.end();
	};
