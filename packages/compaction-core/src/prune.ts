import type { AgentMessage } from "@earendil-works/pi-agent-core";
import type { AssistantMessage, ToolResultMessage } from "@earendil-works/pi-ai";
import { inputsOf } from "./calls.ts";
import { asData, sanitise } from "./escape.ts";
import type { HistoryItem } from "./history.ts";
import { callsOf, isFailedAttempt, textOf } from "./message.ts";
import { redact } from "./redact.ts";
import { fairCap } from "./shares.ts";
import { byteLength, excerpt, withoutEscapes } from "./text.ts";
import { estimateTextTokens } from "./tokens.ts";

type Voice = "user" | "assistant" | "output";

/** The text of one message, before it is fitted. */
interface Piece {
	message: AgentMessage;
	voice: Voice;
	text: string;
	tokens: number;
}

// Pi's label before a message and the blank line after it.
const FRAME_TOKENS = 5;
const ARGUMENT_BYTES = 240;
const CALL_BYTES = 600;
// Pi cuts a result at 2,000 characters, which would lose its tail.
const OUTPUT_BYTES = 1600;
const LEAST_TOKENS = 32;

// Each voice in turn may take this share of what is left, or more if the later ones do not need it.
const SHARES: [Voice, number][] = [
	["user", 0.6],
	["assistant", 0.7],
	["output", 1],
];

function callLines(message: AgentMessage): string[] {
	return callsOf(message).map((call) => {
		const values = inputsOf(call.arguments).map(([key, value]) => redact(`${key}=${value}`));
		return `${call.name}(${excerpt(values.map((value) => excerpt(value, ARGUMENT_BYTES)).join(", "), CALL_BYTES)})`;
	});
}

function pieceOf(message: AgentMessage): Piece {
	const own = textOf(message);
	const piece = (voice: Voice, text: string): Piece => ({ message, voice, text, tokens: estimateTextTokens(text) });
	if (message.role === "user") return piece("user", sanitise(own));
	if (message.role === "assistant") {
		const text = sanitise([own, ...callLines(message)].join("\n").trim());
		return piece("assistant", text.replace(/^\[(?=User\])/gim, " ["));
	}
	const label = message.role === "toolResult" ? (message.isError ? "Failed:\n" : "") : `${message.role}:\n`;
	return piece(
		"output",
		excerpt(label + asData(excerpt(redact(withoutEscapes(own)), OUTPUT_BYTES)), OUTPUT_BYTES + 300),
	);
}

function shortened(piece: Piece, maxTokens: number): Piece {
	let { text, tokens } = piece;
	while (tokens > maxTokens) {
		text = excerpt(piece.text, Math.floor((byteLength(text) * maxTokens) / tokens) - 1);
		tokens = estimateTextTokens(text);
	}
	return { ...piece, text, tokens };
}

const costOf = (pieces: readonly Piece[]): number => pieces.reduce((sum, { tokens }) => sum + tokens + FRAME_TOKENS, 0);

/** Shortens the longest pieces first. If that leaves too little of each, the oldest go. */
function fit(pieces: readonly Piece[], maxTokens: number): Piece[] {
	let left = maxTokens;
	const dropped = pieces.findLastIndex(({ tokens }) => {
		left -= Math.min(tokens, LEAST_TOKENS) + FRAME_TOKENS;
		return left < 0;
	});
	const staying = pieces.slice(dropped + 1);
	const sizes = staying.map(({ tokens }) => tokens);
	const cap = fairCap(sizes, maxTokens - staying.length * FRAME_TOKENS);
	return staying.map((piece) => shortened(piece, cap));
}

function messageOf({ message, voice, text }: Piece): AgentMessage {
	const content = [{ type: "text" as const, text }];
	const { timestamp } = message;
	if (voice === "user") return { role: "user", content, timestamp };
	if (voice === "assistant") return { ...(message as AssistantMessage), content };
	const { toolCallId = "", toolName = message.role, isError = false } = message as Partial<ToolResultMessage>;
	return { role: "toolResult", toolCallId, toolName, content, isError, timestamp };
}

/**
 * Reduces history to what a summariser needs: redacted text without thinking, images or bulk, with the user's words
 * kept first. Pi's `serializeConversation` of the result is within `maxTokens` by `estimateTextTokens`. Calls become
 * text, so the messages are for that serialiser, not for a provider.
 */
export function prune(items: readonly HistoryItem[], { maxTokens }: { maxTokens: number }): AgentMessage[] {
	const pieces = items
		.filter(({ message }) => !isFailedAttempt(message))
		.map(({ message }) => pieceOf(message))
		.filter(({ text }) => text);
	const fitted = new Map<AgentMessage, Piece>();
	let left = maxTokens;
	let wanted = costOf(pieces);
	for (const [voice, share] of SHARES) {
		const own = pieces.filter((piece) => piece.voice === voice);
		wanted -= costOf(own);
		const taken = fit(own, Math.max(left * share, left - wanted));
		for (const piece of taken) fitted.set(piece.message, piece);
		left -= costOf(taken);
	}
	return pieces.flatMap(({ message }) => {
		const piece = fitted.get(message);
		fitted.delete(message);
		return piece ? [messageOf(piece)] : [];
	});
}
