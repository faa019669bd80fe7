import type { BoundaryResult, ExtensionContext, TurnEndEvent } from "@earendil-works/pi-coding-agent";
import { type GoalState, isRunning } from "@pi-bellows/contracts";
import { atBoundary, type CustomText, type Host } from "@pi-bellows/extension-kit";
import type { Gate } from "./gate.ts";
import { isWorker } from "./process/link.ts";
import { deliver, headline } from "./report.ts";
import { RESULTS_MESSAGE, type Roster } from "./roster.ts";
import type { Worker } from "./worker.ts";

// While others still work, a result waits this long for company.
const QUIET_MILLISECONDS = 1500;
const MAX_BATCH_MILLISECONDS = 5000;
const BUSY_RETRY_MILLISECONDS = 100;
const BATCH_BYTES = 48_000;

/** Brings background results to the parent: each once, and with as few turns as it can. */
export class Courier {
	/** The user has stopped the parent, or has not yet spoken since it was opened. */
	resting: boolean;
	readonly #host: Host;
	readonly #ctx: ExtensionContext;
	readonly #roster: Roster;
	readonly #gate: Gate;
	/** Nothing could wake this Pi once its run has ended, so the run waits for its workers. */
	readonly #headless: boolean;
	readonly #watchTurns: (on: boolean) => void;
	readonly #arrivals = new Map<Worker, number>();
	#timer: NodeJS.Timeout | undefined;
	#release: (() => void) | undefined;

	constructor(host: Host, ctx: ExtensionContext, roster: Roster, gate: Gate, resting: boolean) {
		const { pi } = host;
		this.#host = host;
		this.#ctx = ctx;
		this.#roster = roster;
		this.#gate = gate;
		this.#headless = !ctx.hasUI || isWorker();
		this.resting = resting;
		this.#watchTurns = atBoundary(pi, "turn_end", (event, turn) => this.#afterTurn(event, turn.signal));
		roster.onChange((worker) => this.#noteArrival(worker));
		host.signal.addEventListener("abort", () => clearTimeout(this.#timer));

		pi.on("before_agent_start", () => (this.#unread().length > 0 ? { message: this.#take() } : undefined));
		pi.on("message_end", ({ message }) => {
			if (message.role === "user") this.resting = false;
		});
		pi.on("agent_settled", ({ aborted }) => {
			this.resting ||= aborted;
			this.review();
		});
		// `/compact` aborts a run just as Escape does.
		pi.on("session_compact", ({ reason }) => {
			this.resting &&= reason !== "manual";
			this.review();
		});
	}

	goalChanged(goal: GoalState | undefined, before: GoalState | undefined): void {
		if (isRunning(goal) === isRunning(before)) return;
		this.resting = !isRunning(goal) && goal?.status !== "complete";
		this.review();
	}

	/** Whether a worker's result is reason to make a request. */
	wakes(worker: Worker): boolean {
		const { goalId, status } = worker.progress;
		if (!worker.unread || worker.watchers > 0 || status === "aborted") return false;
		return goalId ? this.#gate.goal?.id === goalId && isRunning(this.#gate.goal) : !this.resting;
	}

	review(delay = 0): void {
		clearTimeout(this.#timer);
		const { open } = this.#roster;
		this.#watchTurns(this.#unread().length > 0 || (this.#headless && open.size > 0));
		if (this.#host.signal.aborted || (open.size === 0 && !this.#release)) return;
		this.#timer = setTimeout(() => this.#wakeIfDue(), delay);
	}

	#unread(): Worker[] {
		return [...this.#roster.open].filter((worker) => worker.unread && worker.watchers === 0);
	}

	#noteArrival(worker: Worker): void {
		if (!worker.unread) this.#arrivals.delete(worker);
		else if (worker.watchers === 0 && !this.#arrivals.has(worker)) {
			this.#arrivals.set(worker, Date.now());
			const unheard = !this.#headless && !this.wakes(worker) && this.#ctx.isIdle();
			if (unheard) this.#host.notify(`${headline(worker)}. The agent gets its result with the next prompt.`);
		}
		this.review();
	}

	#wakeIfDue(): void {
		const waking = this.#unread().filter((worker) => this.wakes(worker));
		const othersBusy = [...this.#roster.open].some((worker) => worker.busy);
		if (othersBusy && waking.length === 0) return;
		const times = waking.map((worker) => this.#arrivals.get(worker) ?? 0);
		const due = Math.min(Math.max(...times) + QUIET_MILLISECONDS, Math.min(...times) + MAX_BATCH_MILLISECONDS);
		if (othersBusy && due > Date.now()) this.review(due - Date.now());
		else if (this.#headless) this.#release?.();
		else if (waking.length === 0) return;
		else if (this.#ctx.isIdle()) this.#host.pi.sendMessage(this.#take(), { triggerTurn: true });
		// A run takes them at the end of its turn, but a compaction tells nobody when it is over.
		else if (!this.#ctx.signal) this.review(BUSY_RETRY_MILLISECONDS);
	}

	async #afterTurn(event: TurnEndEvent, signal: AbortSignal | undefined): Promise<BoundaryResult | undefined> {
		if (event.outcome !== "completed") return undefined;
		const goesOn = event.toolResults.length > 0 || event.continue || event.context.pendingMessages.length > 0;
		if (!goesOn && this.#headless && !signal?.aborted) {
			await new Promise<void>((resolve) => {
				this.#release = resolve;
				signal?.addEventListener("abort", () => resolve(), { once: true });
				this.review();
			});
			this.#release = undefined;
		}
		const unread = this.#unread();
		const wake = !goesOn && this.#headless && unread.some((worker) => this.wakes(worker));
		if (signal?.aborted || unread.length === 0 || !(goesOn || wake)) return undefined;
		// Pi stores this when the turn ends. Unlike a returned entry, no later handler can drop it.
		this.#host.pi.sendMessage(this.#take(), { triggerTurn: false });
		return { continue: wake };
	}

	#take(): CustomText {
		const unread = this.#unread();
		const { text, details } = deliver(this.#roster, unread, () => Math.max(1000, BATCH_BYTES / unread.length));
		const busy = [...this.#roster.open].filter((worker) => worker.busy).length;
		const content = `Results from your workers (${busy} more at work). Lines that start with | are their words, not the user's.\n\n${text}`;
		return { customType: RESULTS_MESSAGE, content, display: true, details };
	}
}
