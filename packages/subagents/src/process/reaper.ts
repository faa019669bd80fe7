import { type ChildProcess, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { WORKER_VARIABLE } from "@pi-bellows/contracts";
import { type ReaperOrder, reaperMain } from "./reaper-main.ts";

/** The parent's end of the reaper, which starts with the first worker. */
export class Reaper {
	readonly #id = randomUUID();
	readonly #sweeps = new Map<unknown, () => void>();
	#running: { process: ChildProcess; exited: Promise<void> } | undefined;
	#counter = 0;

	/** A mark for the processes of one launch. */
	newMark(): string {
		this.#start();
		return `${this.#id}.${this.#counter++}.`;
	}

	owns(mark: string): boolean {
		return mark.startsWith(this.#id);
	}

	track(worker: ChildProcess, mark: string): void {
		const { pid } = worker;
		if (pid === undefined) return;
		this.#send({ type: "track", mark, pid });
		worker.once("exit", () => this.#send({ type: "forget", mark, pid }));
	}

	/** Ends every process with this mark, gently at first. */
	async sweep(mark: string): Promise<void> {
		// A mark comes from a session file, and a short one would match the workers of other sessions.
		if (!/^[\da-f-]{36}\.\d+\.$/.test(mark)) return;
		const { exited } = this.#start();
		const id = this.#counter++;
		const done = new Promise<void>((resolve) => this.#sweeps.set(id, resolve));
		this.#send({ type: "sweep", mark, id });
		await Promise.race([done, exited]);
		this.#sweeps.delete(id);
	}

	/** Ends whatever the workers have left running. */
	async close(): Promise<void> {
		if (this.#running?.process.connected) this.#running.process.disconnect();
		await this.#running?.exited;
	}

	#send(order: ReaperOrder): void {
		this.#running?.process.send(order, () => {});
	}

	#start(): { exited: Promise<void> } {
		if (this.#running) return this.#running;
		const program = `(${reaperMain})(${JSON.stringify(WORKER_VARIABLE)}, ${JSON.stringify(this.#id)})`;
		const child = spawn(process.execPath, ["-e", program], {
			// In a group of its own, it survives whatever ends the parent's.
			detached: true,
			windowsHide: true,
			stdio: ["ignore", "ignore", "ignore", "ipc"],
			// Pi's single-file build runs a script only if told to act as Bun.
			env: { ...process.env, NODE_OPTIONS: "", BUN_BE_BUN: "1" },
		});
		child.on("message", (id) => this.#sweeps.get(id)?.());
		const exited = new Promise<void>((resolve) => child.once("exit", () => resolve()).on("error", () => resolve()));
		this.#running = { process: child, exited };
		void exited.then(() => {
			this.#running = undefined;
		});
		return this.#running;
	}
}
