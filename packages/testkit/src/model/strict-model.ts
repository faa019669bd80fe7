import { Buffer } from "node:buffer";
import { randomBytes } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { type Handler, sendJson } from "../serve.ts";
import { anthropicMessages } from "./anthropic-messages.ts";
import { chatCompletions } from "./chat-completions.ts";
import { billMessage, billText, type ModelSpec, refusalOf, sign } from "./checks.ts";
import type { Answer, ModelRequest, Reply, Respond, WireReply } from "./types.ts";

/** What the model writes for Pi's summariser unless a test says otherwise. */
export const DEFAULT_SUMMARY = "## Goal\nWritten by the scripted summariser.";

/** Whether `later` starts with all of `earlier`, which is what a prompt cache needs. */
export const extendsPrefix = (earlier: ModelRequest, later: ModelRequest): boolean =>
	earlier.system === later.system &&
	isDeepStrictEqual(earlier.tools, later.tools) &&
	isDeepStrictEqual(earlier.messages, later.messages.slice(0, earlier.messages.length));

/** Replies to the agent with each step in turn, then with the default. Summaries use up no step. */
export function script(...steps: (Reply | Respond)[]): Respond {
	return (request) => {
		const step = request.isSummary ? undefined : steps.shift();
		return typeof step === "function" ? step(request) : step;
	};
}

/** A reply that calls one tool. */
export const call = (name: string, args: object = {}): Answer => ({ calls: [{ name, arguments: args }] });

function wireReply(answer: Answer, request: ModelRequest, spec: ModelSpec): WireReply {
	const calls = (answer.calls ?? []).map(({ name, arguments: args }) => ({
		id: `call_${randomBytes(6).toString("hex")}`,
		name,
		arguments: JSON.stringify(args),
	}));
	const thinking = answer.thinking ? { text: answer.thinking, signature: "" } : undefined;
	const message = { text: answer.text ?? "", calls, thinking, images: 0 };
	if (thinking) thinking.signature = sign(message);
	const measured = { input: request.tokens, output: billMessage(message, spec), cacheRead: 0 };
	const usage = answer.usage === false ? undefined : { ...measured, ...answer.usage };
	return { ...message, model: answer.model ?? spec.id, cutOff: answer.stop === "length", usage };
}

/**
 * A model that speaks Chat Completions and Anthropic Messages, and is as strict as a real one: it refuses oversized
 * requests, unpaired tool calls, ill-formed text, altered thinking and an output limit too small to answer in.
 */
export class StrictModel {
	/** Every request, the refused ones too. */
	readonly requests: ModelRequest[] = [];
	readonly specs: ModelSpec[];
	/** Decides each reply that passes the checks. `undefined` gives "ok", or the default summary. */
	respond: Respond;

	constructor(specs: ModelSpec[], respond: Respond = () => undefined) {
		this.specs = specs;
		this.respond = respond;
	}

	/** The agent's requests. */
	get turns(): ModelRequest[] {
		return this.requests.filter((request) => !request.isSummary);
	}

	get summaries(): ModelRequest[] {
		return this.requests.filter((request) => request.isSummary);
	}

	/** Why each refused request was refused. */
	get rejections(): string[] {
		return this.requests.flatMap((request) => request.rejected ?? []);
	}

	/** The agent's newest request. */
	get latest(): ModelRequest {
		const request = this.turns.at(-1);
		if (!request) throw new Error("The model has received no request");
		return request;
	}

	readonly handle: Handler = async (incoming, response, raw) => {
		const fail = (status: number, message: string, headers?: object) =>
			sendJson(response, status, { type: "error", error: { type: "error", message } }, headers);
		const path = new URL(incoming.url ?? "", "http://loopback").pathname;
		if (!/\/(chat\/completions|messages)$/.test(path)) return fail(404, `no route ${path}`);
		const dialect = path.endsWith("/messages") ? anthropicMessages : chatCompletions;
		const body = JSON.parse(raw) as Record<string, unknown>;
		const spec = this.specs.find(({ id }) => id === body.model);
		if (!spec) return fail(404, `no model ${body.model}`);

		const hangUp = new AbortController();
		response.on("close", () => response.writableEnded || hangUp.abort());
		const conversation = dialect.parse(body);
		const { system, tools, messages } = conversation;
		const preamble = billText(system + tools.map((tool) => tool.json).join(""), spec);
		const request: ModelRequest = {
			...conversation,
			model: spec.id,
			headers: incoming.headers,
			body,
			bytes: Buffer.byteLength(raw),
			tokens: messages.reduce((sum, message) => sum + billMessage(message, spec), preamble),
			get text() {
				return messages.map((message) => message.text).join("\n");
			},
			last: messages.at(-1) ?? { role: "user", text: "", images: 0, calls: [] },
			isSummary: system.startsWith("You are a context summarization assistant"),
			signal: hangUp.signal,
		};
		this.requests.push(request);

		const refusal = refusalOf(request, spec, dialect);
		request.rejected = refusal?.message;
		const chosen = refusal ?? (await this.respond(request)) ?? (request.isSummary ? DEFAULT_SUMMARY : "ok");
		const reply = typeof chosen === "string" ? { text: chosen } : chosen;
		if ("status" in reply) return fail(reply.status, reply.message, reply.headers);
		response.writeHead(200, { "content-type": "text/event-stream" });
		dialect.stream(response, wireReply(reply, request, spec));
	};
}

/** The positions of the requests that do not extend the one before. */
export const prefixBreaks = (requests: readonly ModelRequest[]): number[] =>
	requests.flatMap((request, index) => {
		const earlier = requests[index - 1];
		return earlier && !extendsPrefix(earlier, request) ? index : [];
	});

/** `count` turns that each call the helper extension's `emit`, for `script`. */
export const toolTurns = (count: number, tokens: number): Answer[] =>
	Array.from({ length: count }, (_, turn) => call("emit", { tokens: tokens + turn }));
