import { randomUUID } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { CURRENT_SESSION_VERSION, type ExtensionContext, type SessionHeader } from "@earendil-works/pi-coding-agent";
import type { Host } from "@pi-bellows/extension-kit";
import { Child } from "./process/child.ts";
import { workerArguments } from "./process/command-line.ts";
import type { Brief, Verdict } from "./process/link.ts";
import { Reaper } from "./process/reaper.ts";
import type { Roster } from "./roster.ts";
import { emptyLog, type Worker } from "./worker.ts";

// Pi has stored something new by the time it writes one of these.
const AFTER_A_WRITE = new Set([
	"tool_execution_start",
	"turn_end",
	"entry_appended",
	"compaction_end",
	"agent_settled",
]);

const briefOf = ({ spec }: Worker, scratch: string): Brief => ({
	instructions:
		`You are ${spec.handle}, a worker to whom another agent has given a task. Nobody can answer questions, and only ` +
		"your last message goes back, so make it complete in itself. You share a scratch folder with that agent and its " +
		`other workers, for notes and long outputs: ${scratch}\n\n${spec.instructions}`.trimEnd(),
	levelsBelow: spec.levelsBelow,
	tranche: spec.tranche,
	scratch,
});

/** Gives workers their processes, and takes them away. */
export class Launcher {
	readonly #host: Host;
	readonly #ctx: ExtensionContext;
	readonly #roster: Roster;
	readonly #inheritedScratch: string | undefined;
	readonly #reaper = new Reaper();
	readonly #exiting = new Set<Promise<void>>();

	constructor(host: Host, ctx: ExtensionContext, roster: Roster, inheritedScratch: string | undefined) {
		this.#host = host;
		this.#ctx = ctx;
		this.#roster = roster;
		this.#inheritedScratch = inheritedScratch;
	}

	/** The folder that this session's workers share. Asking for it creates it. */
	get scratch(): string {
		const folder = this.#inheritedScratch ?? join(this.#roster.folder, "scratch");
		mkdirSync(folder, { recursive: true, mode: 0o700 });
		return folder;
	}

	newSessionFile(handle: string): string {
		return join(this.#roster.folder, `${handle}_${randomUUID().slice(0, 8)}.jsonl`);
	}

	/** Makes sure that no other process writes to a worker's session file, and reads all of it. */
	async claim(worker: Worker): Promise<void> {
		await Promise.all(this.#exiting);
		const { launch, sessionId, sessionFile, handle } = worker.progress;
		if (sessionId !== this.#roster.sessionId) {
			const copy = this.newSessionFile(handle);
			mkdirSync(dirname(copy), { recursive: true, mode: 0o700 });
			if (existsSync(sessionFile)) copyFileSync(sessionFile, copy);
			worker.tails = [];
			worker.log = emptyLog();
			this.#roster.save(worker, { sessionFile: copy, sessionId: this.#roster.sessionId });
		} else if (launch && !this.#reaper.owns(launch)) {
			await this.#reaper.sweep(launch);
		}
		this.#roster.collect(worker);
	}

	/** Starts a worker's process, unless `signal` aborts first. It is ready once `child.ready` resolves. */
	async start(worker: Worker, verdict: () => Promise<Verdict>, signal: AbortSignal): Promise<Child> {
		const { spec } = worker;
		if (!existsSync(spec.cwd)) throw new Error(`its folder ${spec.cwd} is gone`);
		this.#ensureSessionFile(worker);
		const args = await workerArguments(this.#host, this.#ctx, spec, worker.progress.sessionFile);
		signal.throwIfAborted();
		const mark = this.#reaper.newMark();
		this.#roster.save(worker, { launch: mark });
		const child = new Child({
			args,
			cwd: spec.cwd,
			agentDir: this.#host.agentDir,
			mark,
			reaper: this.#reaper,
			brief: briefOf(worker, this.scratch),
			verdict,
			onEvent: ({ type }) => AFTER_A_WRITE.has(type) && this.#roster.collect(worker),
		});
		worker.child = child;
		void child.exited.then(() => {
			// During a round, the round itself reports the death.
			if (worker.child === child && worker.progress.status !== "running") void this.retire(worker);
		});
		return child;
	}

	/** Ends a worker's process. What it started in the background, such as a server, stays unless `sweep` is set. */
	retire(worker: Worker, { sweep = false } = {}): Promise<void> {
		const { child } = worker;
		if (!child) return Promise.resolve();
		worker.child = undefined;
		const exiting: Promise<void> = child.stop().then(async () => {
			if (sweep) await child.sweep();
			this.#roster.collect(worker);
			this.#exiting.delete(exiting);
		});
		this.#exiting.add(exiting);
		this.#roster.changed(worker);
		return exiting;
	}

	async close(): Promise<void> {
		for (const worker of this.#roster.workers.values()) void this.retire(worker);
		await Promise.all(this.#exiting);
		await this.#reaper.close();
	}

	#ensureSessionFile({ progress, spec }: Worker): void {
		if (existsSync(progress.sessionFile)) return;
		if (progress.launch) throw new Error(`its session file ${progress.sessionFile} is gone`);
		const header: SessionHeader = {
			type: "session",
			version: CURRENT_SESSION_VERSION,
			id: randomUUID(),
			timestamp: new Date().toISOString(),
			cwd: spec.cwd,
			parentSession: this.#ctx.sessionManager.getSessionFile(),
		};
		mkdirSync(dirname(progress.sessionFile), { recursive: true, mode: 0o700 });
		writeFileSync(progress.sessionFile, `${JSON.stringify(header)}\n`, { mode: 0o600 });
	}
}
