import { type GoalState, isRunning } from "@pi-bellows/contracts";
import { formatTokens } from "@pi-bellows/extension-kit";
import type { Verdict } from "./process/link.ts";
import type { Roster } from "./roster.ts";
import type { Worker } from "./worker.ts";

const GOAL_HOLDS: Partial<Record<GoalState["status"], string>> = {
	paused: "its goal is paused",
	blocked: "its goal is blocked",
	outOfBudget: "its goal is out of budget",
};

export const GOAL_ENDED = "its goal has ended";

/** Decides whether a worker may start, and whether it may make one more request. */
export class Gate {
	goal: GoalState | undefined;
	readonly #roster: Roster;

	constructor(roster: Roster) {
		this.#roster = roster;
	}

	/** Why the workers outside a goal are paused, if they are. */
	get ceilingReached(): string | undefined {
		const { tokensOutsideGoals, policy } = this.#roster;
		if (tokensOutsideGoals < policy.ceiling) return undefined;
		return `the workers have spent ${formatTokens(tokensOutsideGoals)} tokens, cache included`;
	}

	/** The goal that pays for work which is ordered now. Throws if none may be ordered. */
	payer(): string | undefined {
		if (isRunning(this.goal)) return this.goal?.id;
		if (this.goal?.windingDown) throw new Error("The goal has stopped, so no more work starts in this run.");
		if (this.ceilingReached)
			throw new Error(`No work starts: ${this.ceilingReached}. The user can go on with /agents resume.`);
		return undefined;
	}

	goalEnded({ progress: { goalId } }: Worker): boolean {
		return goalId !== undefined && (this.goal?.id !== goalId || this.goal.status === "complete");
	}

	/** Why a running worker's goal wants it to wrap up. Through a pause, it finishes its round. */
	goalStopped(worker: Worker): string | undefined {
		if (this.goalEnded(worker)) return GOAL_ENDED;
		return worker.progress.goalId && this.goal?.status === "outOfBudget" ? GOAL_HOLDS.outOfBudget : undefined;
	}

	/** Why a queued worker may not start yet. */
	holdOf(worker: Worker): string | undefined {
		if (worker.progress.goalId) return this.goal && GOAL_HOLDS[this.goal.status];
		if (worker.progress.needsConsent) return "it was cut off, and waits for /agents resume";
		return this.ceilingReached;
	}

	/** `stop` sends a running worker back to the queue, where its hold keeps it. */
	verdictOn(worker: Worker): Verdict {
		const { goalId, trancheFrom } = worker.progress;
		const { turns, turnTokens } = worker.log;
		const goalStopped = this.goalStopped(worker);
		if (goalId ? this.goal?.id === goalId && this.goal.atCeiling : this.ceilingReached) return "stop";
		if (goalStopped) return turns > 0 ? { wrapUp: goalStopped } : "stop";
		// The tranche must have room for one more step, and for the report after it.
		const fits = worker.tokens - trancheFrom + 2 * turnTokens <= worker.spec.tranche;
		return fits || turns === 0
			? "go"
			: { wrapUp: `its tranche of ${formatTokens(worker.spec.tranche)} tokens is used up` };
	}
}
