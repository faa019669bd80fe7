import type { ToolCall } from "@earendil-works/pi-ai";
import { inputsOf, isPrivateKey } from "../calls.ts";
import type { HistoryItem } from "../history.ts";
import { callsOf } from "../message.ts";
import { PendingCalls } from "../pending-calls.ts";
import { redact, redactPart } from "../redact.ts";
import { headOf } from "../text.ts";

const CALL_DISTANCE = 64;
const SUBJECT_BYTES = 100;

/** Says in one line where `items[index]` came from: its role, or the call that it answers. */
export function sourceOf(items: readonly HistoryItem[], index: number): string {
	const message = items[index]?.message;
	if (message?.role === "bashExecution") return "output of the user's command";
	if (message?.role !== "toolResult") return message?.role ?? "";
	const pending = new PendingCalls<ToolCall>();
	for (const { message: earlier } of items.slice(Math.max(0, index - CALL_DISTANCE), index)) {
		if (earlier.role === "toolResult") pending.take(earlier.toolCallId);
		else pending.add(callsOf(earlier));
	}
	const values = inputsOf(pending.take(message.toolCallId)?.arguments);
	const [key = "", value = ""] = values.find(([key]) => !isPrivateKey(key)) ?? [];
	// The key is read too, since it may be what shows the value to be a secret.
	const named = `${key}=${value.slice(0, 4096)}`;
	const label =
		`${redact(String(message.toolName))} ${value && redactPart(named, key.length + 1, named.length)}`.replace(
			/\s+/g,
			" ",
		);
	return `${message.isError ? "error from" : "result of"} ${headOf(label, SUBJECT_BYTES).trim()}`;
}
