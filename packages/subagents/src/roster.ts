import { EventEmitter, once } from "node:events";
import { join } from "node:path";
import type { Usage } from "@earendil-works/pi-ai";
import type { ExtensionContext, SessionEntry } from "@earendil-works/pi-coding-agent";
import {
	deliveryDetails,
	parseVersioned,
	RECEIPT_KIND,
	type Receipt,
	readReceipt,
	receiptNote,
	SPEND_CEILING,
	usageOf,
	type WorkerPolicy,
	type WorkerProgress,
	type WorkerSpec,
	workerEntry,
	workerPolicyEntry,
	workerProgressEntry,
} from "@pi-bellows/contracts";
import { errorMessage, type Host } from "@pi-bellows/extension-kit";
import { fileSize, SessionTail } from "./session-tail.ts";
import { allTokens, Worker } from "./worker.ts";

export const RESULTS_MESSAGE = "pi-bellows:worker-results";
const DELIVERING_TOOLS = new Set(["subagent", "agent_control"]);

function deliveryIn(entry: SessionEntry): unknown {
	if (entry.type === "custom_message") return entry.customType === RESULTS_MESSAGE ? entry.details : undefined;
	const result = entry.type === "message" && entry.message.role === "toolResult" ? entry.message : undefined;
	return result && DELIVERING_TOOLS.has(result.toolName) ? result.details : undefined;
}

/** The session's workers and what they have spent. Everything here is read back from the session file. */
export class Roster {
	readonly workers = new Map<string, Worker>();
	/** Those that have not ended, or whose result the parent lacks. */
	readonly open = new Set<Worker>();
	readonly sessionId: string;
	/** Holds the workers' session files and their scratch folder. */
	readonly folder: string;
	policy: WorkerPolicy = { depth: 1, tranche: 8_000_000, ceiling: SPEND_CEILING };
	/** What the workers outside a goal have spent, cache included. */
	tokensOutsideGoals = 0;
	readonly #host: Host;
	readonly #receipts = new Set<string>();
	readonly #events = new EventEmitter<{ change: [Worker] }>().setMaxListeners(0);

	constructor(host: Host, { sessionManager }: ExtensionContext) {
		this.#host = host;
		this.sessionId = sessionManager.getSessionId();
		this.folder = join(host.agentDir, "subagent-sessions", this.sessionId.replace(/[^\w-]/g, "_"));
		this.#restore(sessionManager.getEntries());
	}

	/** Returns a function that stops listening. */
	onChange(listener: (worker: Worker) => void): () => void {
		this.#events.on("change", listener);
		return () => this.#events.off("change", listener);
	}

	/** Waits until `holds` does, or until the signal aborts. */
	async until(holds: () => boolean, signal: AbortSignal | undefined): Promise<void> {
		while (!holds() && !signal?.aborted) await once(this.#events, "change", { signal }).catch(() => {});
	}

	changed(worker: Worker): void {
		worker.updatedAt = Date.now();
		if (!worker.ended || worker.unread) this.open.add(worker);
		else this.open.delete(worker);
		if (!this.#host.signal.aborted) this.#events.emit("change", worker);
	}

	add(spec: WorkerSpec, progress: WorkerProgress): Worker {
		const worker = new Worker(spec, progress);
		this.#host.store(workerEntry, spec);
		this.workers.set(spec.handle, worker);
		this.save(worker, {});
		return worker;
	}

	save(worker: Worker, change: Partial<WorkerProgress>): void {
		const settled = { bytes: worker.tails[0]?.bytes ?? 0, tokens: worker.tokens };
		worker.progress = { ...worker.progress, ...change, settled };
		this.#host.store(workerProgressEntry, { ...worker.progress });
		this.changed(worker);
	}

	setPolicy(change: Partial<WorkerPolicy>): void {
		this.policy = { ...this.policy, ...change };
		this.#host.store(workerPolicyEntry, this.policy);
	}

	/** Reads what a worker has added to its session file, and writes a receipt for each spend that has none. */
	collect(worker: Worker): void {
		const { tails, progress } = worker;
		if (tails.length === 0) tails.push(new SessionTail(progress.sessionFile));
		const before = { tokens: worker.tokens, turns: worker.log.turns };
		try {
			for (const tail of tails) for (const entry of tail.read()) this.#take(worker, tail, entry);
		} catch (error) {
			// Starting over loses nothing and counts nothing twice.
			worker.tails = [];
			this.#host.warnOnce(`Could not account for ${progress.handle}: ${errorMessage(error)}`);
		}
		if (worker.tokens !== before.tokens || worker.log.turns !== before.turns) this.changed(worker);
	}

	/** Catches up with what workers wrote while no parent was listening. */
	reconcile(): void {
		for (const worker of this.workers.values()) {
			const { settled, sessionFile } = worker.progress;
			const behind = settled.tokens !== worker.tokens || settled.bytes !== fileSize(sessionFile);
			if (behind || this.open.has(worker)) this.collect(worker);
		}
	}

	#take(worker: Worker, tail: SessionTail, entry: SessionEntry): void {
		if (tail === worker.tails[0]) worker.observe(entry);
		// Workers further down are counted from their own files, so the receipts for them are passed over.
		const below = this.#host.read(workerProgressEntry, entry)?.sessionFile;
		if (below && !worker.tails.some(({ path }) => path === below)) worker.tails.push(new SessionTail(below));
		const usage = usageOf(entry);
		const key = `${tail.sessionId}/${entry.id}`;
		if (!usage || !allTokens(usage) || this.#receipts.has(key) || readReceipt(entry, this.#host.warnOnce)) return;
		// In a fork, the file is still the other session's, which pays for it.
		if (worker.progress.sessionId !== this.sessionId) return;

		const reply = entry.type === "message" && entry.message.role === "assistant" ? entry.message : undefined;
		const { provider, model } = reply ?? (entry.type === "usage" ? entry : worker.spec);
		const receipt = { worker: worker.spec.handle, key, goalId: worker.progress.goalId };
		this.#host.pi.appendUsage({ kind: RECEIPT_KIND, provider, model, usage, note: receiptNote(receipt) });
		this.#count(receipt, usage);
		if (reply?.stopReason === "error") worker.progress.trancheFrom += allTokens(usage);
	}

	#count({ worker: handle, key, goalId }: Receipt, usage: Usage): void {
		const worker = this.workers.get(handle);
		if (!worker || this.#receipts.has(key)) return;
		this.#receipts.add(key);
		worker.tokens += allTokens(usage);
		worker.cost += usage.cost?.total ?? 0;
		if (!goalId) this.tokensOutsideGoals += allTokens(usage);
	}

	#restore(entries: readonly SessionEntry[]): void {
		const { read, warnOnce } = this.#host;
		const specs = new Map<string, WorkerSpec>();
		for (const entry of entries) {
			if (entry.type === "custom") {
				this.policy = read(workerPolicyEntry, entry) ?? this.policy;
				const spec = read(workerEntry, entry);
				if (spec) specs.set(spec.handle, spec);
				const progress = read(workerProgressEntry, entry);
				const known = progress && specs.get(progress.handle);
				if (!progress || !known) continue;
				const worker = this.workers.get(known.handle) ?? new Worker(known, progress);
				worker.progress = progress;
				worker.updatedAt = Date.parse(entry.timestamp) || 0;
				this.workers.set(known.handle, worker);
			} else if (this.workers.size > 0) {
				const receipt = readReceipt(entry, warnOnce);
				if (receipt && entry.type === "usage") this.#count(receipt, entry.usage);
				const details = deliveryIn(entry) as { delivered?: unknown } | undefined;
				const delivery = details?.delivered
					? parseVersioned("delivery", deliveryDetails, details, warnOnce)
					: undefined;
				for (const { handle, round } of delivery?.delivered ?? []) {
					const worker = this.workers.get(handle);
					if (worker) worker.deliveredRound = Math.max(worker.deliveredRound, round);
				}
			}
		}
		for (const worker of this.workers.values()) {
			if (worker.progress.status === "running") worker.progress.status = "queued";
			if (!worker.ended || worker.unread) this.open.add(worker);
		}
	}
}
