import { type ChildProcess, spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { tailOf } from "@pi-bellows/compaction-core";
import { WORKER_VARIABLE } from "@pi-bellows/contracts";
import { plainLine } from "@pi-bellows/extension-kit";
import { type Brief, type Envelope, PARENT_VARIABLE, type Verdict } from "./link.ts";
import type { Reaper } from "./reaper.ts";

/** One line of Pi's RPC output. */
export interface RpcRecord {
	type: string;
	[field: string]: unknown;
}

export interface ChildOptions {
	args: string[];
	cwd: string;
	agentDir: string;
	mark: string;
	reaper: Reaper;
	brief: Brief;
	verdict(): Promise<Verdict>;
	onEvent(record: RpcRecord): void;
}

const DIALOGS = new Set<unknown>(["select", "confirm", "input", "editor"]);
const START_SECONDS = 120;
const GENTLE_STOP_MILLISECONDS = 3000;

const after = (milliseconds: number) => sleep(milliseconds, undefined, { ref: false });

/** A Pi process in RPC mode. */
export class Child {
	/** Resolves, once it has ended, with a sentence on how. */
	readonly exited: Promise<string>;
	readonly #options: ChildOptions;
	readonly #process: ChildProcess;
	readonly #waiting = new Map<unknown, (record: RpcRecord) => void>();
	#briefed = false;
	#stopping = false;
	#nextId = 0;

	constructor(options: ChildOptions) {
		const { args, cwd, agentDir, mark, reaper } = options;
		this.#options = options;
		const child = spawn(process.execPath, args, {
			cwd,
			// Ctrl+C in the parent's terminal must not reach it, and Windows must leave it time to end its commands.
			detached: true,
			windowsHide: true,
			stdio: ["pipe", "pipe", "pipe", "ipc"],
			env: {
				...process.env,
				PI_CODING_AGENT_DIR: agentDir,
				[WORKER_VARIABLE]: (process.env[WORKER_VARIABLE] ?? "") + mark,
				[PARENT_VARIABLE]: `${process.pid}`,
			},
		});
		this.#process = child;
		reaper.track(child, mark);

		let [partial, stderr] = ["", ""];
		child.stdout?.setEncoding("utf8").on("data", (chunk: string) => {
			const lines = chunk.split("\n");
			lines[0] = partial + lines[0];
			partial = lines.pop() ?? "";
			for (const line of lines) this.#receive(line);
		});
		child.stderr?.setEncoding("utf8").on("data", (chunk: string) => {
			stderr = tailOf(stderr + chunk, 600);
		});
		// A write to a dead process fails, and its exit tells why.
		child.stdin?.on("error", () => {});
		child.on("message", (envelope) => void this.#answer(envelope as Envelope));
		this.exited = new Promise((resolve) => {
			const report = (code: number | null, signal: string | null) =>
				resolve(`its process ended with ${signal ?? `code ${code}`}${stderr.trim() && `: ${plainLine(stderr)}`}`);
			child.on("error", (error) => resolve(`its process could not start: ${error.message}`));
			child.once("close", report);
			// Something that it started may be holding its pipes open.
			child.once("exit", (code, signal) => void after(500).then(() => report(code, signal)));
		});
	}

	/** Waits until it can take a prompt, under its parent's limits and on the right model. */
	async ready(provider: string, id: string): Promise<void> {
		const state = await Promise.race([
			this.request<{ model?: { provider: string; id: string } }>("get_state"),
			after(START_SECONDS * 1000),
		]);
		if (!state) throw new Error(`it did not start within ${START_SECONDS} s`);
		if (!this.#briefed) throw new Error("its process did not load the subagents extension");
		if (state.model?.provider !== provider || state.model.id !== id)
			throw new Error(`it could not find ${provider}/${id}`);
	}

	async request<Data>(type: string, fields: object = {}): Promise<Data> {
		const id = `${this.#nextId++}`;
		this.#write({ id, type, ...fields });
		const response = await this.#next(id);
		if (!response.success) throw new Error(String(response.error));
		return response.data as Data;
	}

	/** Sends a prompt and waits for the run to settle. Rejects if the process ends first. */
	async run(message: string): Promise<void> {
		const accepted = this.request<{ disposition: string }>("prompt", { message, streamingBehavior: "steer" });
		const started = accepted.then(({ disposition }) => {
			if (disposition === "handled") throw new Error("one of its extensions took the task, so no model saw it");
		});
		await Promise.all([started, this.#next("agent_settled")]);
	}

	/** Lets Pi end its own commands and store its last message, and uses force only if it does not. */
	async stop(): Promise<void> {
		if (!this.#stopping) {
			this.#stopping = true;
			// An abort alone would go on to the queued messages.
			this.#write({ type: "clear_queue" });
			this.#process.stdin?.end();
		}
		if (await Promise.race([this.exited, after(GENTLE_STOP_MILLISECONDS)])) return;
		await this.sweep();
		this.#process.kill("SIGKILL");
		await this.exited;
	}

	/** Ends what it has left running. */
	sweep(): Promise<void> {
		return this.#options.reaper.sweep(this.#options.mark);
	}

	async #next(key: string): Promise<RpcRecord> {
		const record = await Promise.race([
			new Promise<RpcRecord>((resolve) => this.#waiting.set(key, resolve)),
			this.exited,
		]);
		this.#waiting.delete(key);
		if (typeof record === "string") throw new Error(record);
		return record;
	}

	#write(record: object): void {
		this.#process.stdin?.write(`${JSON.stringify(record)}\n`);
	}

	#receive(line: string): void {
		if (!line.startsWith("{") || /^\{"type":"(message|tool_execution)_update"/.test(line)) return;
		let record: RpcRecord;
		try {
			record = JSON.parse(line);
		} catch {
			// A program that it started wrote to its output.
			return;
		}
		if (record.type === "extension_ui_request" && DIALOGS.has(record.method)) {
			this.#write({ type: "extension_ui_response", id: record.id, cancelled: true });
		}
		this.#options.onEvent(record);
		this.#waiting.get(record.type === "response" ? record.id : record.type)?.(record);
	}

	async #answer({ bellows, id }: Envelope): Promise<void> {
		if (!bellows) return;
		this.#briefed = true;
		const verdict = () => (this.#stopping ? "stop" : this.#options.verdict().catch(() => "stop"));
		const answer = bellows === "brief" ? this.#options.brief : await verdict();
		this.#process.send({ bellows, id, answer } satisfies Envelope, () => {});
	}
}
