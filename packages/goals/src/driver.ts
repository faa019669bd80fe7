import { setImmediate as nextTick } from "node:timers/promises";
import { type AssistantMessage, isRetryableAssistantError } from "@earendil-works/pi-ai";
import type { AgentBeforeSettleEvent, BoundaryResult, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { excerpt } from "@pi-bellows/compaction-core";
import { type GoalState, isRunning, workerChanged, workload } from "@pi-bellows/contracts";
import { atBoundary, type CustomText, type Host, plainLine, providerError } from "@pi-bellows/extension-kit";
import { clock } from "./describe.ts";
import { Limits } from "./limits.ts";
import { Progress } from "./progress.ts";
import { continueMessage, wrapUpMessage } from "./prompts.ts";
import { type Sleep, Sleeper } from "./sleeper.ts";
import type { GoalStore } from "./store.ts";

const MAX_FAILED_RUNS = 8;
const MAX_BACKOFF_MILLISECONDS = 15 * 60_000;
const MAX_REST_MILLISECONDS = 6 * 3_600_000;

export const INTERRUPTED = { status: "paused", reason: "interrupted", offerResume: true } as const;

/** Keeps an active goal going: decides, whenever a run ends, whether to continue, sleep or stop. */
export class Driver {
	readonly #host: Host;
	readonly #ctx: ExtensionContext;
	readonly #store: GoalStore;
	readonly #limits: Limits;
	readonly #sleeper: Sleeper;
	#progress = new Progress();
	#lastReply: AssistantMessage | undefined;
	#failedRuns = 0;
	#rest: { reason: string; seconds: number } | undefined;

	constructor(host: Host, ctx: ExtensionContext, store: GoalStore) {
		const { pi } = host;
		this.#host = host;
		this.#ctx = ctx;
		this.#store = store;
		this.#sleeper = new Sleeper(ctx, host.signal);
		const watchSettling = atBoundary(pi, "agent_before_settle", (event) => this.#beforeSettle(event));
		store.onChange((goal, before) => {
			watchSettling(isRunning(goal));
			if (goal?.id !== before?.id) this.#progress = new Progress();
			if (goal?.id === before?.id && isRunning(goal) === isRunning(before)) return;
			this.#sleeper.cancel();
			this.#progress.reset();
			this.#failedRuns = 0;
			this.#rest = undefined;
			if (goal?.status === "outOfBudget") this.#wrapUpWhenIdle(goal);
		});
		store.atFirstGoal(() => this.#watchRuns());
		host.bus.on(workerChanged, () => {
			store.refresh();
			this.#sleeper.poke();
		});
		this.#limits = new Limits(host, store);
	}

	#watchRuns(): void {
		const [{ pi }, store] = [this.#host, this.#store];
		pi.on("turn_start", () => this.#awake());
		pi.on("tool_execution_start", () => void store.refresh());
		pi.on("message_end", ({ message }) => {
			if (!store.ownsRun) return;
			this.#progress.observe(message);
			if (message.role === "user") this.#progress.reset();
			if (message.role !== "assistant") return;
			this.#lastReply = message;
			if (message.stopReason !== "error") this.#failedRuns = 0;
		});
		pi.on("agent_settled", ({ aborted }) => this.#settled(aborted));
	}

	/** Gives the model a message about the goal: now if Pi is idle, or else after the running turn. */
	send(write: (goal: GoalState) => CustomText): void {
		const { goal } = this.#store;
		if (!goal) return;
		if (!this.#ctx.isIdle() && !this.#ctx.signal) {
			// Pi is compacting, or between two attempts.
			this.#sleeper.start({ milliseconds: 0, wake: () => this.send(write) });
			return;
		}
		this.#store.ownsRun = true;
		this.#host.pi.sendMessage(write(goal), { triggerTurn: this.#ctx.isIdle() });
	}

	/** Goes on as soon as Pi is idle, unless there are workers to wait for. */
	proceed(reason?: string): void {
		const forWorkers = this.#expectsWorkers();
		this.#wait(forWorkers ? "its workers are busy" : reason, { until: () => this.#workersDone() });
	}

	/** Sleeps once this run has ended. */
	rest(reason: string, seconds: number): void {
		this.#rest = { reason, seconds };
	}

	#awake(): void {
		if (!isRunning(this.#store.goal)) return;
		this.#sleeper.cancel();
		this.#store.ownsRun = true;
		this.#store.waitingFor = undefined;
	}

	#expectsWorkers(): boolean {
		return this.#host.bus.ask(workload, {}).some(({ busy, waking }) => busy + waking > 0);
	}

	/** With a UI, a result wakes the parent by itself. Without one, only the goal keeps Pi from exiting. */
	#workersDone(): boolean {
		if (!this.#ctx.hasUI && this.#host.bus.ask(workload, {})[0]?.waking) return true;
		return !this.#expectsWorkers();
	}

	#wait(reason: string | undefined, when: Omit<Sleep, "wake">, counts = true): void {
		this.#store.waitingFor = reason;
		if (!isRunning(this.#store.refresh())) return;
		this.#sleeper.start({
			...when,
			wake: () => {
				if (counts) this.#progress.idleContinuations++;
				this.send(continueMessage);
			},
		});
	}

	#wrapUpWhenIdle(goal: GoalState): void {
		this.#sleeper.start({
			until: () => this.#limits.workersStopped(goal),
			wake: () => {
				const now = this.#store.refresh();
				if (!this.#limits.wrapUpOwed || now?.atCeiling) return;
				this.#limits.wrapUpOwed = false;
				this.send(wrapUpMessage);
			},
		});
	}

	#beforeSettle(event: AgentBeforeSettleEvent): BoundaryResult | undefined {
		const goal = this.#store.refresh();
		if (!goal || !isRunning(goal) || event.outcome !== "completed") return undefined;
		if (event.continue || this.#ctx.hasPendingMessages()) return undefined;
		if (this.#rest || this.#progress.stall || this.#expectsWorkers()) return undefined;
		this.#progress.idleContinuations++;
		return { entries: [{ type: "custom_message", ...continueMessage(goal) }], continue: true };
	}

	async #settled(aborted: boolean): Promise<void> {
		const [reply, rest] = [this.#lastReply, this.#rest];
		this.#lastReply = this.#rest = undefined;
		this.#store.ownsRun = false;
		const goal = this.#store.refresh();
		if (aborted || reply?.stopReason === "aborted") {
			this.#limits.wrapUpOwed = false;
			// Without a UI there is no Escape: Pi is being shut down, and the goal stays as a restart finds it.
			if (isRunning(goal) && this.#ctx.hasUI) void this.#interrupted();
			return;
		}
		if (isRunning(goal)) this.#decide(reply, rest);
		// Print mode exits as soon as this returns.
		if (!this.#ctx.hasUI) await this.#sleeper.over;
	}

	/** `/compact` aborts the run just as Escape does, and shows itself a tick later. */
	async #interrupted(): Promise<void> {
		await nextTick();
		if (this.#host.signal.aborted || !isRunning(this.#store.goal)) return;
		if (this.#ctx.isIdle()) this.#store.setStatus(INTERRUPTED);
		else if (!this.#ctx.signal) this.proceed("Pi is compacting");
	}

	#decide(reply: AssistantMessage | undefined, rest: { reason: string; seconds: number } | undefined): void {
		const { stall, idleContinuations } = this.#progress;
		if (reply?.stopReason === "error") this.#backOff(reply);
		else if (this.#expectsWorkers()) this.proceed();
		else if (stall) this.#store.setStatus({ status: "blocked", reason: stall });
		else if (!rest) this.proceed();
		else {
			const milliseconds = Math.min(rest.seconds * 1000 * 2 ** idleContinuations, MAX_REST_MILLISECONDS);
			this.#wait(`${rest.reason} (looks again after ${clock(milliseconds)})`, { milliseconds });
		}
	}

	#backOff(reply: AssistantMessage): void {
		const error = excerpt(plainLine(providerError(reply.errorMessage ?? "the request failed")), 240);
		if (!isRetryableAssistantError(reply) || ++this.#failedRuns >= MAX_FAILED_RUNS) {
			this.#store.setStatus({ status: "paused", reason: error, offerResume: true });
			return;
		}
		// This carries on where Pi's own three retries left off.
		const base = this.#host.pi.getSettings().retry?.baseDelayMs ?? 2000;
		const milliseconds = Math.min(base * 2 ** (2 + this.#failedRuns), MAX_BACKOFF_MILLISECONDS);
		this.#wait(`it retries after ${clock(milliseconds)} (${error})`, { milliseconds }, false);
	}
}
