import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { EventEmitter, once } from "node:events";
import type { AssistantMessage } from "@earendil-works/pi-ai";
import type { CompactionEntry, SessionEntry } from "@earendil-works/pi-coding-agent";

/** One line of Pi's RPC output. */
export interface RpcRecord {
	type: string;
	[field: string]: unknown;
}

const DIALOGS = new Set<unknown>(["select", "confirm", "input", "editor"]);

/** Drives a real Pi process in RPC mode. */
export class RpcPi {
	readonly process: ChildProcessWithoutNullStreams;
	/** Everything that Pi has written, but for streaming updates. */
	readonly events: RpcRecord[] = [];
	/** Resolves with the exit code, or null after a signal. */
	readonly exited: Promise<number | null>;
	stderr = "";
	/** Answers a dialog: a boolean confirms, a string is the value, and `undefined` cancels. */
	onDialog: (dialog: RpcRecord) => string | boolean | undefined | Promise<string | boolean | undefined> = () =>
		undefined;
	readonly #changes = new EventEmitter().setMaxListeners(0);
	#running = true;
	#nextId = 0;

	constructor(child: ChildProcessWithoutNullStreams) {
		this.process = child;
		let pending = "";
		child.stdout.setEncoding("utf8").on("data", (chunk: string) => {
			const lines = chunk.split("\n");
			lines[0] = pending + lines[0];
			pending = lines.pop() ?? "";
			for (const line of lines) this.#receive(JSON.parse(line));
		});
		child.stderr.setEncoding("utf8").on("data", (chunk: string) => {
			this.stderr += chunk;
		});
		// Writing to a killed Pi fails; whoever waits for it hears of the exit.
		child.stdin.on("error", () => {});
		this.exited = once(child, "close").then(([code]) => {
			this.#running = false;
			this.#changes.emit("change");
			return code;
		});
	}

	#write(record: object): void {
		this.process.stdin.write(`${JSON.stringify(record)}\n`);
	}

	async #receive(record: RpcRecord): Promise<void> {
		if (record.type === "message_update") return;
		this.events.push(record);
		this.#changes.emit("change");
		if (record.type !== "extension_ui_request" || !DIALOGS.has(record.method)) return;
		const answer = await this.onDialog(record);
		const fields =
			answer === undefined ? { cancelled: true } : { [answer === !!answer ? "confirmed" : "value"]: answer };
		this.#write({ type: "extension_ui_response", id: record.id, ...fields });
	}

	/** The first record from index `from` on that matches. Rejects if Pi exits first. */
	async waitFor(matches: (record: RpcRecord) => boolean, from = 0): Promise<RpcRecord> {
		for (let next = from; ; await once(this.#changes, "change")) {
			for (const record of this.events.slice(next)) if (matches(record)) return record;
			next = this.events.length;
			if (!this.#running) throw new Error(`Pi exited.\n${this.stderr}`);
		}
	}

	/** Sends a command and returns its data. Rejects if the command fails. */
	async send<Data = Record<string, unknown>>(type: string, fields: object = {}): Promise<Data> {
		const id = `command-${this.#nextId++}`;
		this.#write({ id, type, ...fields });
		const response = await this.waitFor((record) => record.type === "response" && record.id === id, this.events.length);
		if (!response.success) throw new Error(String(response.error));
		return response.data as Data;
	}

	/**
	 * Sends a prompt and waits for the run to settle. Returns the last reply's text, or its error after `error: `.
	 * For an extension's command it returns the notices that it gave.
	 */
	async prompt(message: string, fields: object = {}): Promise<string> {
		const from = this.events.length;
		const { disposition } = await this.send("prompt", { message, ...fields });
		if (disposition === "handled") return this.#notices(from).join("\n");
		await this.waitFor((record) => record.type === "agent_settled", from);
		const reply = this.events
			.slice(from)
			.flatMap((record) => (record.type === "message_end" ? [record.message as AssistantMessage] : []))
			.findLast(({ role }) => role === "assistant");
		if (reply?.errorMessage) return `error: ${reply.errorMessage}`;
		return reply?.content.flatMap((block) => (block.type === "text" ? block.text : [])).join("") ?? "";
	}

	#notices(from: number): string[] {
		return this.events.slice(from).flatMap((record) => (record.method === "notify" ? String(record.message) : []));
	}

	/** What extensions have told the user. */
	get notices(): string[] {
		return this.#notices(0);
	}

	/** What extensions have thrown. */
	get errors(): string[] {
		return this.events.flatMap((record) =>
			record.type === "extension_error" ? `${record.event}: ${record.error}` : [],
		);
	}

	/** The current text of a footer slot. */
	status(key: string): unknown {
		return this.events.findLast((record) => record.method === "setStatus" && record.statusKey === key)?.statusText;
	}

	/** The session's entries, of every branch. */
	async entries(): Promise<SessionEntry[]> {
		return (await this.send<{ entries: SessionEntry[] }>("get_entries")).entries;
	}

	async compactions(): Promise<CompactionEntry[]> {
		return (await this.entries()).filter((entry) => entry.type === "compaction");
	}

	async sessionFile(): Promise<string> {
		return String((await this.send("get_state")).sessionFile);
	}

	/** Asks for an orderly exit, and waits for it. */
	close(): Promise<number | null> {
		this.process.stdin.end();
		return this.exited;
	}

	async kill(): Promise<void> {
		this.process.kill("SIGKILL");
		await this.exited;
	}
}
