import type { ExtensionContext, SessionStartEvent } from "@earendil-works/pi-coding-agent";
import {
	currentGoal,
	currentWorkers,
	type GoalState,
	goalChanged,
	SPEND_CEILING,
	type WorkerSpec,
	workerChanged,
	workload,
} from "@pi-bellows/contracts";
import { carrySection, errorMessage, formatCount, type Host } from "@pi-bellows/extension-kit";
import { Courier } from "./courier.ts";
import { Library } from "./definitions/approval.ts";
import { Gate } from "./gate.ts";
import { Launcher } from "./launcher.ts";
import { Pool } from "./pool.ts";
import type { Brief } from "./process/link.ts";
import { listLine, stateOf, workersSection } from "./report.ts";
import { Roster } from "./roster.ts";
import type { Worker } from "./worker.ts";

/** Workers of a goal go on when it does. The others need the user's word, where Pi can ask, and always in a fork. */
function holdCutOffWorkers(roster: Roster, attended: boolean): void {
	for (const worker of roster.open) {
		const { goalId, needsConsent, sessionId } = worker.progress;
		if (worker.ended || goalId || needsConsent) continue;
		if (attended || sessionId !== roster.sessionId) roster.save(worker, { needsConsent: true });
	}
}

/** Whether the user had stopped the work before a reload, which is no reason to start it. */
function wasStopped({ open }: Roster, { sessionManager }: ExtensionContext): boolean {
	const last = sessionManager.getBranch().findLast((entry) => entry.type === "message")?.message;
	const aborted = last?.role === "assistant" && last.stopReason === "aborted";
	return aborted || [...open].some(({ progress }) => progress.needsConsent);
}

/** The parts that run a session's workers, wired to Pi and to the bus. */
export class Crew {
	readonly host: Host;
	readonly roster: Roster;
	readonly gate: Gate;
	readonly launcher: Launcher;
	readonly pool: Pool;
	readonly library: Library;
	readonly #courier: Courier;
	readonly #brief: Brief | undefined;

	/** @param brief What this Pi was told, if it is a worker itself. */
	constructor(host: Host, ctx: ExtensionContext, { reason }: SessionStartEvent, brief: Brief | undefined) {
		const { bus, pi } = host;
		const roster = new Roster(host, ctx);
		this.host = host;
		this.roster = roster;
		this.#brief = brief;
		this.gate = new Gate(roster);
		this.launcher = new Launcher(host, ctx, roster, brief?.scratch);
		this.pool = new Pool(host, roster, this.gate, this.launcher);
		this.library = new Library(host);
		const attended = ctx.hasUI && !brief;
		if (reason !== "reload") holdCutOffWorkers(roster, attended);
		const resting = attended && roster.open.size > 0 && (reason !== "reload" || wasStopped(roster, ctx));
		this.#courier = new Courier(host, ctx, roster, this.gate, resting);

		roster.onChange((worker) => bus.emit(workerChanged, stateOf(worker)));
		bus.answer(currentWorkers, () => ({ workers: [...roster.workers.values()].map(stateOf) }));
		bus.answer(workload, ({ goalId }) => {
			const workers = [...roster.open].filter(({ progress }) => !goalId || progress.goalId === goalId);
			// A hold is lifted a moment after its goal resumes, and the goal asks at once.
			const busy = workers.filter(
				(worker) => !worker.ended && (worker.progress.status === "running" || !this.gate.holdOf(worker)),
			);
			return { busy: busy.length, waking: workers.filter((worker) => this.#courier.wakes(worker)).length };
		});
		bus.on(goalChanged, ({ goal }) => this.#follow(goal));
		carrySection(host, () => workersSection(roster));
		this.#showProgress(ctx);

		// Every part has started by this event, so the goal is known.
		pi.on("resources_discover", () => {
			this.#follow(bus.ask(currentGoal, {})[0]);
			roster.reconcile();
			this.#courier.review();
			if (!attended) return;
			this.pool.start();
			if (reason !== "reload") this.#offerResume(ctx).catch((error) => host.warnOnce(errorMessage(error)));
		});
		if (!attended) pi.on("agent_start", () => this.pool.start());
	}

	/** The limits of a worker that is started now. */
	limits(): Pick<WorkerSpec, "levelsBelow" | "tranche"> {
		const { depth, tranche } = this.roster.policy;
		return { levelsBelow: (this.#brief?.levelsBelow ?? depth) - 1, tranche: this.#brief?.tranche ?? tranche };
	}

	/** The paused workers that no goal holds. */
	get resumable(): Worker[] {
		return [...this.roster.open].filter(
			(worker) => !worker.ended && !worker.progress.goalId && this.gate.holdOf(worker),
		);
	}

	/** The user lets the workers outside a goal go on, past the ceiling too. */
	resume(): void {
		if (this.gate.ceilingReached) this.roster.setPolicy({ ceiling: this.roster.tokensOutsideGoals + SPEND_CEILING });
		for (const worker of this.roster.open) {
			if (worker.progress.needsConsent) this.roster.save(worker, { needsConsent: undefined });
		}
		this.#courier.resting = false;
		this.#courier.review();
		this.pool.review();
	}

	#follow(goal: GoalState | undefined): void {
		const before = this.gate.goal;
		this.gate.goal = goal;
		if (goal?.id === before?.id && goal?.status === before?.status) return;
		this.#courier.goalChanged(goal, before);
		this.pool.review();
	}

	async #offerResume(ctx: ExtensionContext): Promise<void> {
		const { resumable, host } = this;
		if (resumable.length === 0 || this.gate.ceilingReached) return;
		const title = `Resume ${formatCount(resumable.length, "unfinished worker")}?`;
		const agreed = await ctx.ui.confirm(title, resumable.slice(0, 8).map(listLine).join("\n"), { signal: host.signal });
		if (agreed && !host.signal.aborted) this.resume();
	}

	#showProgress(ctx: ExtensionContext): void {
		let shown = "";
		let warnedAt = 0;
		this.roster.onChange(() => {
			const unfinished = [...this.roster.open].filter((worker) => !worker.ended);
			const groups = Object.groupBy(unfinished, ({ status }) => (status === "spawning" ? "running" : status));
			const counts = Object.entries(groups).map(([status, workers]) => `${workers.length} ${status}`);
			if (counts.join(", ") !== shown) {
				shown = counts.join(", ");
				ctx.ui.setStatus("workers", shown ? `Workers: ${shown}` : undefined);
			}
			const { ceilingReached } = this.gate;
			if (!ceilingReached || warnedAt === this.roster.policy.ceiling) return;
			warnedAt = this.roster.policy.ceiling;
			this.host.notify(`Workers paused: ${ceilingReached}. /agents resume lets them go on.`, "warning");
		});
	}
}
