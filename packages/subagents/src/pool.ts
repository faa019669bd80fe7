import type { WorkerSpec } from "@pi-bellows/contracts";
import { errorMessage, type Host } from "@pi-bellows/extension-kit";
import { type Gate, GOAL_ENDED } from "./gate.ts";
import type { Launcher } from "./launcher.ts";
import { isWorker, parentsVerdict, type Verdict } from "./process/link.ts";
import type { Roster } from "./roster.ts";
import { Round } from "./round.ts";
import { type Ending, emptyLog, type Worker } from "./worker.ts";

const PERMITS = 4;
const MAX_UNFINISHED = 256;
const IDLE_MILLISECONDS = 60_000;
// A worker hears of a wrap-up between two requests, which a long command could put off for ever.
const WRAP_UP_MILLISECONDS = 120_000;

/** Runs every worker, blocking or not, through one queue. */
export class Pool {
	readonly #host: Host;
	readonly #roster: Roster;
	readonly #gate: Gate;
	readonly #launcher: Launcher;
	readonly #rounds = new Map<Worker, Round>();
	readonly #timers = new Map<Worker, NodeJS.Timeout>();
	#started = false;
	#scheduled = false;
	#lastQueuedAt = 0;

	constructor(host: Host, roster: Roster, gate: Gate, launcher: Launcher) {
		this.#host = host;
		this.#roster = roster;
		this.#gate = gate;
		this.#launcher = launcher;
		roster.onChange(() => this.review());
		host.pi.on("session_shutdown", async () => {
			await Promise.all([...this.#rounds.values()].map((round) => round.stop()));
			await launcher.close();
			for (const timer of this.#timers.values()) clearTimeout(timer);
		});
	}

	/** Lets the queue move. Until then, the goal that restored workers belong to may not be known. */
	start(): void {
		this.#started = true;
		this.review();
	}

	/** Queues workers. In a chain, each waits for the one before it. */
	enqueue(specs: Omit<WorkerSpec, "handle">[], { chain = false } = {}): Worker[] {
		const { workers, open, sessionId } = this.#roster;
		const goalId = this.#gate.payer();
		if (open.size + specs.length > MAX_UNFINISHED)
			throw new Error(`At most ${MAX_UNFINISHED} workers can be open at once.`);
		let after: string | undefined;
		return specs.map((spec) => {
			const handle = `${spec.role}-${workers.size + 1}`;
			const queuedAt = this.#nextPlace();
			// The prefix keeps a task that starts with a slash from running as a command.
			const inbox = [{ text: `Task: ${spec.task}`, at: 0 }];
			const file = { sessionFile: this.#launcher.newSessionFile(handle), sessionId, settled: { bytes: 0, tokens: 0 } };
			const progress = {
				handle,
				status: "queued" as const,
				round: 1,
				queuedAt,
				goalId,
				inbox,
				trancheFrom: 0,
				...file,
			};
			const worker = this.#roster.add({ ...spec, handle, after }, progress);
			if (chain) after = handle;
			return worker;
		});
	}

	/** Gives a worker a message. One that has ended starts a new round, with a new tranche. */
	steer(worker: Worker, message: string): void {
		this.#roster.collect(worker);
		const round = this.#rounds.get(worker);
		const goalId = round ? worker.progress.goalId : this.#gate.payer();
		const item = { text: `Message from the agent that gave you the task: ${message}`, at: Date.now() };
		const inbox = [...worker.progress.inbox, item];
		worker.progress.needsConsent = undefined;
		if (!worker.ended) {
			this.#roster.save(worker, { inbox, goalId });
			round?.steer(item.text);
			return;
		}
		worker.log = emptyLog();
		const next = { round: worker.progress.round + 1, queuedAt: this.#nextPlace(), trancheFrom: worker.tokens };
		this.#roster.save(worker, { status: "queued", reason: undefined, inbox, goalId, ...next });
	}

	/** Harmless if it has ended. */
	async interrupt(worker: Worker, reason: string): Promise<void> {
		const ending = { status: "aborted", reason } as const;
		const round = this.#rounds.get(worker);
		if (round) await round.stop(ending);
		else if (!worker.ended) this.#finish(worker, ending);
	}

	/** Looks at the queue again, once the changes that are under way are all in. */
	review(): void {
		if (this.#scheduled || !this.#started) return;
		this.#scheduled = true;
		queueMicrotask(() => {
			this.#scheduled = false;
			if (!this.#host.signal.aborted) this.#guarded(() => this.#dispatch());
		});
	}

	/** Timers and processes call in here, where an error, such as a full disk, would end Pi. */
	#guarded(action: () => void): void {
		try {
			action();
		} catch (error) {
			this.#host.warnOnce(`The workers' state could not be saved: ${errorMessage(error)}`);
		}
	}

	#nextPlace(): number {
		this.#lastQueuedAt = Math.max(Date.now(), this.#lastQueuedAt + 0.001);
		return this.#lastQueuedAt;
	}

	#dispatch(): void {
		for (const [worker, round] of this.#rounds) this.#setDeadline(worker, round);
		const queue = [...this.#roster.open].filter(({ progress }) => progress.status === "queued");
		for (const worker of queue.sort((a, b) => a.progress.queuedAt - b.progress.queuedAt)) {
			const previous = this.#roster.workers.get((worker.progress.round === 1 && worker.spec.after) || "");
			const hold = this.#gate.holdOf(worker);
			if (this.#gate.goalEnded(worker)) {
				this.#finish(worker, { status: "aborted", reason: GOAL_ENDED });
			} else if (previous?.ended && previous.progress.status !== "completed") {
				this.#finish(worker, { status: "aborted", reason: `${previous.spec.handle}, before it, did not complete` });
			} else if (hold !== worker.hold) {
				worker.hold = hold;
				this.#roster.changed(worker);
			}
			const ready = !worker.ended && !hold && (!previous || previous.ended);
			if (ready && this.#rounds.size < PERMITS) this.#begin(worker, previous);
		}
	}

	#setDeadline(worker: Worker, round: Round): void {
		const reason = this.#gate.goalStopped(worker);
		if (!reason) this.#setTimer(worker);
		else if (!this.#timers.has(worker)) {
			this.#setTimer(worker, WRAP_UP_MILLISECONDS, () => void round.stop({ status: "yielded", reason }));
		}
	}

	#setTimer(worker: Worker, milliseconds?: number, action?: () => void): void {
		clearTimeout(this.#timers.get(worker));
		this.#timers.delete(worker);
		if (action) this.#timers.set(worker, setTimeout(action, milliseconds).unref());
	}

	#begin(worker: Worker, previous: Worker | undefined): void {
		this.#setTimer(worker);
		// Idle processes save a start, but not at the price of more than four in all.
		const idle = [...this.#timers.keys()].filter((other) => other.child && !this.#rounds.has(other));
		for (const other of idle.slice(0, Math.max(0, idle.length + this.#rounds.size + 1 - PERMITS))) this.#retire(other);

		let { inbox } = worker.progress;
		if (previous && !worker.progress.launch) {
			this.#roster.collect(previous);
			const text = `Task: ${worker.spec.task.replaceAll("{previous}", () => previous.log.output)}`;
			inbox = inbox.with(0, { text, at: 0 });
		}
		worker.spawning = !worker.child;
		this.#roster.save(worker, { status: "running", inbox });
		const round = new Round(worker, {
			roster: this.#roster,
			launcher: this.#launcher,
			verdictOn: (asking) => this.#verdictOn(asking),
			finish: (finished, ending) => this.#guarded(() => this.#finish(finished, ending)),
		});
		this.#rounds.set(worker, round);
	}

	async #verdictOn(worker: Worker): Promise<Verdict> {
		this.#roster.collect(worker);
		const round = this.#rounds.get(worker);
		const above = isWorker() ? await parentsVerdict() : "go";
		const verdict = above === "go" ? this.#gate.verdictOn(worker) : above;
		if (verdict === "stop")
			void round?.stop(above === "stop" ? { status: "aborted", reason: "its parent stopped" } : undefined);
		// Outside a round, only one of its own extensions can have started this run.
		return round ? verdict : "stop";
	}

	#retire(worker: Worker): void {
		this.#setTimer(worker);
		void this.#launcher.retire(worker);
	}

	#finish(worker: Worker, ending: Ending | undefined): void {
		this.#rounds.delete(worker);
		worker.spawning = false;
		worker.hold = ending ? undefined : this.#gate.holdOf(worker);
		const completed = ending?.status === "completed";
		if (completed && worker.child) this.#setTimer(worker, IDLE_MILLISECONDS, () => this.#retire(worker));
		this.#roster.save(worker, { status: "queued", reason: undefined, ...ending, ...(completed && { inbox: [] }) });
		if (!completed) this.#retire(worker);
	}
}
