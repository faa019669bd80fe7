import { EventEmitter, once } from "node:events";
import { type GoalState, isRunning, workerChanged, workload } from "@pi-bellows/contracts";
import { type BrakeOrder, type Host, installBrake } from "@pi-bellows/extension-kit";
import { isOverBudget } from "./describe.ts";
import { wrapUpMessage } from "./prompts.ts";
import type { GoalStore } from "./store.ts";

/** Ends the run of a goal that has stopped. */
export class Limits {
	/** The budget ran out, and the model has not been told yet. */
	wrapUpOwed = false;
	readonly #host: Host;
	readonly #store: GoalStore;
	readonly #workers = new EventEmitter();
	#release = () => {};

	constructor(host: Host, store: GoalStore) {
		this.#host = host;
		this.#store = store;
		host.bus.on(workerChanged, () => this.#workers.emit("change"));
		store.atFirstGoal(() => this.#watchRuns());
		store.onChange((goal, before) => {
			if (goal?.status !== before?.status) this.wrapUpOwed = goal?.status === "outOfBudget" && isRunning(before);
			if (isRunning(goal)) this.#release();
		});
	}

	#watchRuns(): void {
		const [{ pi }, store] = [this.#host, this.#store];
		this.#release = installBrake(pi, (ctx) => this.#check(ctx.signal), ["update_goal", "get_goal"]);
		pi.on("message_end", ({ message }) => {
			if (message.role !== "user" || isRunning(store.goal)) return;
			// From here on the run is the user's own.
			store.ownsRun = false;
			this.wrapUpOwed = false;
			this.#release();
		});
	}

	/** Whether a goal's workers have all stopped, so that its wrap-up can include their results. */
	workersStopped(goal: GoalState): boolean {
		return !this.#host.bus.ask(workload, { goalId: goal.id })[0]?.busy;
	}

	async #check(signal: AbortSignal | undefined): Promise<BrakeOrder> {
		const goal = this.#store.refresh();
		if (!this.#store.ownsRun || isRunning(goal)) return undefined;
		if (!goal || goal.atCeiling || goal.status === "paused") return "stop";
		if (goal.status === "complete" && !isOverBudget(goal)) return undefined;
		if (!this.wrapUpOwed) return { wrapUp: true };
		if (!this.workersStopped(goal) && !signal?.aborted) {
			await once(this.#workers, "change", { signal }).catch(() => {});
			return this.#check(signal);
		}
		this.wrapUpOwed = false;
		return { wrapUp: true, message: wrapUpMessage(goal) };
	}
}
