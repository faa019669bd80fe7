import { hash } from "node:crypto";
import type { Dialect, Failure, ModelRequest, WireMessage } from "./types.ts";

export interface ModelSpec {
	id: string;
	contextWindow: number;
	/** @default "openai-completions" */
	api?: "openai-completions" | "anthropic-messages";
	/** The window that the server enforces, where it differs from the one that Pi is told. */
	realWindow?: number;
	/** More images in a request get a 413. */
	maxImages?: number;
	/** A larger body gets a 413. */
	maxBytes?: number;
	/**
	 * How many ASCII characters make a token. Every other character is one token.
	 * @default 4
	 */
	charsPerToken?: number;
	/** More fields for this model in models.json. */
	config?: object;
}

const MIN_OUTPUT_TOKENS = 256;

export function billText(text: string, { charsPerToken = 4 }: ModelSpec): number {
	const wide = text.replace(/\p{ASCII}+/gu, "");
	return Math.ceil((text.length - wide.length) / charsPerToken) + [...wide].length;
}

const contentOf = ({ text, thinking, calls }: Omit<WireMessage, "role" | "images">): string =>
	text + (thinking?.text ?? "") + calls.map((call) => call.name + call.arguments).join("");

export const billMessage = (message: Omit<WireMessage, "role">, spec: ModelSpec): number =>
	4 + billText(contentOf(message), spec) + 1200 * message.images;

/** Covers the thinking with its sibling text and calls, so that changing any of them shows. */
export const sign = (message: Omit<WireMessage, "role" | "images">): string => hash("sha256", contentOf(message));

function pairingFault(messages: WireMessage[]): string | undefined {
	const open = new Set<string>();
	for (const { role, callId, calls } of messages) {
		if (role === "tool") {
			if (!open.delete(callId ?? "")) return `tool result ${callId} has no matching tool call`;
		} else if (open.size > 0) {
			break;
		}
		for (const { id } of calls) open.add(id);
	}
	return open.size > 0 ? `tool call ${[...open][0]} has no result` : undefined;
}

function formFault({ system, messages, maxOutput }: ModelRequest): string | undefined {
	if (messages.length === 0) return "a request needs at least one message";
	if (![system, ...messages.map(contentOf)].every((text) => text.isWellFormed())) return "text has a lone surrogate";
	if (messages.some((message) => message.thinking && message.thinking.signature !== sign(message))) {
		return "invalid signature in a thinking block";
	}
	if (maxOutput < MIN_OUTPUT_TOKENS) return `an output limit of ${maxOutput} leaves no room to answer`;
	return pairingFault(messages);
}

/** Why a real provider would refuse this request, if it would. */
export function refusalOf(request: ModelRequest, spec: ModelSpec, dialect: Dialect): Failure | undefined {
	const images = request.messages.reduce((sum, message) => sum + message.images, 0);
	if (images > (spec.maxImages ?? images) || request.bytes > (spec.maxBytes ?? request.bytes)) {
		return { status: 413, message: "Request Entity Too Large" };
	}
	const window = spec.realWindow ?? spec.contextWindow;
	const message = request.tokens > window ? dialect.overflow(request.tokens, window) : formFault(request);
	return message ? { status: 400, message } : undefined;
}
