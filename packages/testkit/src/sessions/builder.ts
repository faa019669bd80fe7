import { randomUUID } from "node:crypto";
import type { AgentMessage } from "@earendil-works/pi-agent-core";
import type { AssistantMessage, ImageContent, JsonObject, TextContent } from "@earendil-works/pi-ai";
import type { SessionEntry } from "@earendil-works/pi-coding-agent";

type Content = string | (TextContent | ImageContent)[];
type Unplaced<Entry> = Entry extends unknown ? Omit<Entry, "id" | "parentId" | "timestamp"> : never;

const START = Date.UTC(2026, 0, 5, 9);
const STEP_MILLISECONDS = 4000;

const blocks = (content: Content) =>
	typeof content === "string" ? [{ type: "text" as const, text: content }] : content;

/** A real one-pixel PNG. */
export const IMAGE: ImageContent = {
	type: "image",
	mimeType: "image/png",
	data: "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
};

/** Builds one branch of a session, with usage as a model would have reported it. Each method returns an entry id. */
export class SessionBuilder {
	readonly entries: SessionEntry[] = [];
	/** The size of everything added so far, at four characters a token. */
	tokens = 0;

	get #now(): number {
		return START + this.entries.length * STEP_MILLISECONDS;
	}

	add(entry: Unplaced<SessionEntry>): string {
		const id = (Math.imul(this.entries.length + 1, 0x85ebca6b) >>> 0).toString(16).padStart(8, "0");
		const parentId = this.entries.at(-1)?.id ?? null;
		this.entries.push({ ...entry, id, parentId, timestamp: new Date(this.#now).toISOString() });
		return id;
	}

	#message(message: AgentMessage & { content: unknown }): string {
		this.tokens += Math.ceil(JSON.stringify(message.content).length / 4);
		return this.add({ type: "message", message });
	}

	user(content: Content): string {
		return this.#message({ role: "user", content: blocks(content), timestamp: this.#now });
	}

	assistant(content: string | AssistantMessage["content"], fields: Partial<AssistantMessage> = {}): string {
		const parts = typeof content === "string" ? [{ type: "text" as const, text: content }] : content;
		const output = Math.ceil(JSON.stringify(parts).length / 4);
		const cost = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0, total: 0 };
		return this.#message({
			role: "assistant",
			content: parts,
			api: "openai-completions",
			provider: "lab",
			model: "main",
			usage: { input: this.tokens, output, cacheRead: 0, cacheWrite: 0, totalTokens: this.tokens + output, cost },
			stopReason: parts.some((part) => part.type === "toolCall") ? "toolUse" : "stop",
			timestamp: this.#now,
			...fields,
		});
	}

	result(toolCallId: string, toolName: string, output: Content, isError = false): string {
		const content = blocks(output);
		return this.#message({ role: "toolResult", toolCallId, toolName, content, isError, timestamp: this.#now });
	}

	/** A call and its result. Returns the id of the result. */
	tool(name: string, args: JsonObject, output: Content, { isError = false, remark = "" } = {}): string {
		const id = `call_${this.entries.length}`;
		const text = remark ? [{ type: "text" as const, text: remark }] : [];
		this.assistant([...text, { type: "toolCall", id, name, arguments: args }]);
		return this.result(id, name, output, isError);
	}
}

/** The text of a session file that holds these entries. */
export function sessionText(entries: readonly SessionEntry[], cwd: string): string {
	const header = { type: "session", version: 3, id: randomUUID(), timestamp: new Date(START).toISOString(), cwd };
	return [header, ...entries].map((entry) => `${JSON.stringify(entry)}\n`).join("");
}
