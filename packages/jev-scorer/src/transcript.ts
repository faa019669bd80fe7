import type { ToolCall } from "@earendil-works/pi-ai";
import { blocksOf, callsOf, type HistoryItem, isFailedAttempt, redact } from "@pi-bellows/compaction-core";

interface Placed {
	/** The entry that holds it. */
	id: string;
	/** The position of its message in the history. */
	index: number;
}

/** What somebody said. A `note` is an extension's message or a branch summary. */
export interface Text extends Placed {
	kind: "user" | "assistant" | "note";
	text: string;
}

/** A tool call, at the place where it was made. */
export interface Call extends Placed {
	kind: "call";
	tool: string;
	/** Absent for a result whose call is not in the history. */
	input?: Record<string, unknown>;
	/** Absent for a call that was never answered. */
	result?: Placed & { text: string; failed: boolean };
}

/** A call with its result, which is the only kind that can be judged. */
export type Exchange = Required<Call>;

export type Piece = Text | Call;

export const isExchange = (piece: Piece): piece is Exchange =>
	piece.kind === "call" && piece.input !== undefined && piece.result !== undefined;

const readable = ({ message }: HistoryItem): string =>
	blocksOf(message)
		.flatMap((block) => (block.type === "text" ? [block.text] : block.type === "image" ? ["[image]"] : []))
		.join("\n");

/** History as texts and calls, in order, without thinking or failed attempts. */
export function transcriptOf(items: readonly HistoryItem[]): Piece[] {
	const pieces: Piece[] = [];
	// Some providers reuse call ids, so a result answers only the newest assistant message, and in order.
	let open: { call: ToolCall; piece: Call }[] = [];
	for (const [index, item] of items.entries()) {
		const { id, message } = item;
		if (isFailedAttempt(message)) continue;
		const text = readable(item);
		if (message.role === "toolResult") {
			const result = { id, index, text, failed: message.isError };
			const at = open.findIndex(({ call }) => call.id === message.toolCallId && call.name === message.toolName);
			const [match] = at < 0 ? [] : open.splice(at, 1);
			if (match) match.piece.result = result;
			else pieces.push({ kind: "call", id, index, tool: message.toolName, result });
		} else if (message.role === "bashExecution") {
			const result = { id, index, text: message.output, failed: message.exitCode !== 0 };
			pieces.push({ kind: "call", id, index, tool: "user's shell", input: { command: message.command }, result });
		} else {
			const kind = message.role === "user" || message.role === "assistant" ? message.role : "note";
			if (text.trim()) pieces.push({ kind, id, index, text });
			if (kind !== "assistant") continue;
			open = callsOf(message).map((call) => ({
				call,
				piece: { kind: "call", id, index, tool: call.name, input: call.arguments ?? {} },
			}));
			for (const { piece } of open) pieces.push(piece);
		}
	}
	return pieces;
}

/** A value as JSON on one line. Strings are redacted before an escape can hide a secret, and again beside their keys. */
export const redactedJson = (value: unknown): string =>
	redact(JSON.stringify(value, (_key, inner) => (typeof inner === "string" ? redact(inner) : inner)));
