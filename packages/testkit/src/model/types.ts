import type { IncomingHttpHeaders, ServerResponse } from "node:http";

export interface WireCall {
	id: string;
	name: string;
	/** As JSON text. */
	arguments: string;
}

/** A message as the model received it, in a form that both APIs share. */
export interface WireMessage {
	role: "system" | "user" | "assistant" | "tool";
	text: string;
	images: number;
	calls: WireCall[];
	/** The call that a tool message answers. */
	callId?: string;
	thinking?: { text: string; signature: string };
}

export interface Conversation {
	system: string;
	tools: { name: string; json: string }[];
	/** Without the leading system prompt. */
	messages: WireMessage[];
	maxOutput: number;
}

export interface ModelRequest extends Conversation {
	model: string;
	headers: IncomingHttpHeaders;
	body: Record<string, unknown>;
	bytes: number;
	/** The input tokens that were billed. */
	tokens: number;
	/** The text of every message. */
	text: string;
	last: WireMessage;
	/** This is Pi's summariser, and not the agent. */
	isSummary: boolean;
	/** Why the strict checks refused it. */
	rejected?: string;
	/** Aborts when the client hangs up before the reply is complete. */
	signal: AbortSignal;
}

export interface Answer {
	text?: string;
	thinking?: string;
	calls?: { name: string; arguments: object }[];
	stop?: "length";
	/** Replaces the measured usage; `false` reports none. */
	usage?: Partial<WireUsage> | false;
	/** The backend that is reported to have served the request. */
	model?: string;
}

export interface Failure {
	status: number;
	message: string;
	headers?: Record<string, string>;
}

export type Reply = string | Answer | Failure;
export type Respond = (request: ModelRequest) => Reply | undefined | Promise<Reply | undefined>;

export interface WireUsage {
	input: number;
	output: number;
	cacheRead: number;
}

export interface WireReply extends Omit<WireMessage, "role" | "images"> {
	model: string;
	cutOff: boolean;
	usage?: WireUsage;
}

/** One provider API. */
export interface Dialect {
	parse(body: unknown): Conversation;
	stream(response: ServerResponse, reply: WireReply): void;
	overflow(tokens: number, window: number): string;
}
