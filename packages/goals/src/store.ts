import { randomUUID } from "node:crypto";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import {
	type GoalRecord,
	type GoalState,
	type GoalStatusRecord,
	goalEntry,
	goalStatusEntry,
	isRunning,
	SPEND_CEILING,
} from "@pi-bellows/contracts";
import { entriesAfter, errorMessage, formatTokens, type Host } from "@pi-bellows/extension-kit";
import { isOverBudget, totalTokens } from "./describe.ts";
import { Ledger } from "./ledger.ts";

const MAX_OBJECTIVE_LENGTH = 8000;

type Status = Pick<GoalStatusRecord, "status" | "reason" | "offerResume">;
type Listener = (goal: GoalState | undefined, before: GoalState | undefined) => void;

/** The objective as it is stored. Throws if it is empty or too long. */
export function checkObjective(text: string): string {
	const objective = text.trim().toWellFormed();
	if (!objective) throw new Error("The objective is empty.");
	if (objective.length > 2 * MAX_OBJECTIVE_LENGTH || [...objective].length > MAX_OBJECTIVE_LENGTH) {
		throw new Error(
			`The objective is over ${MAX_OBJECTIVE_LENGTH} characters. Put the details in a file, and name it.`,
		);
	}
	return objective;
}

/** The branch's goal: reads it from the session, writes its changes, and stops it at its limits. */
export class GoalStore {
	/** What an active goal waits for. A wait ends with the process, so it is not stored. */
	waitingFor: string | undefined;
	/** The current run has worked on the goal. */
	ownsRun = false;
	readonly #host: Host;
	readonly #session: ExtensionContext["sessionManager"];
	readonly #ledger: Ledger;
	readonly #listeners: Listener[] = [];
	#published: GoalState | undefined;

	constructor(host: Host, ctx: ExtensionContext) {
		this.#host = host;
		this.#session = ctx.sessionManager;
		this.#ledger = new Ledger(host.warnOnce);
		this.readAllBranches();
	}

	readAllBranches(): void {
		const entries = this.#session.getEntries();
		if (!entries.some((entry) => entry.type === "custom" && entry.customType === goalEntry.customType)) return;
		for (const entry of entries) this.#ledger.add(entry);
	}

	onChange(listener: Listener): void {
		this.#listeners.push(listener);
	}

	/** Runs `setUp` once there is a goal, so that the turns of a session without one pay nothing. */
	atFirstGoal(setUp: () => void): void {
		let isDone = false;
		this.onChange(() => {
			if (!isDone) setUp();
			isDone = true;
		});
	}

	/** The newest stored status on the branch. */
	get record(): GoalStatusRecord | undefined {
		if (this.#ledger.accounts.size === 0) return undefined;
		const { entries } = entriesAfter(this.#session, ({ id }) => this.#ledger.has(id));
		for (const entry of entries) this.#ledger.add(entry);
		return this.#ledger.recordAt(this.#session.getLeafId());
	}

	get goal(): GoalState | undefined {
		const { record } = this;
		const account = record && this.#ledger.accounts.get(record.id);
		if (!record || !account?.limits || record.status === "cleared") return undefined;
		const { limits, carried: _, ...spent } = account;
		const waiting = record.status === "active" && this.waitingFor;
		return {
			...spent,
			status: waiting ? "waiting" : record.status,
			reason: waiting || record.reason,
			budget: limits.budget,
			atCeiling: totalTokens(spent) >= limits.ceiling,
			windingDown: this.ownsRun && record.status !== "active",
		};
	}

	/** Counts what was spent since the last call, stops the goal at a limit, and tells the listeners of any change. */
	refresh(): GoalState | undefined {
		const reached = this.#limitReached(this.goal);
		if (reached) this.#write(reached);
		const [goal, before] = [this.goal, this.#published];
		if (goal === before || JSON.stringify(goal) === JSON.stringify(before)) return goal;
		this.#published = goal;
		for (const listener of this.#listeners) listener(goal, before);
		return goal;
	}

	create(goal: Omit<GoalRecord, "id">, budget: number | undefined, status: Status = { status: "active" }): void {
		const id = randomUUID();
		this.#host.store(goalEntry, { ...goal, id });
		this.readAllBranches();
		this.#write({ ...status, id, budget, ceiling: (goal.carried?.tokens ?? 0) + SPEND_CEILING });
		this.refresh();
	}

	setStatus(status: Status): void {
		this.#write(status);
		this.refresh();
	}

	setBudget(budget: number | undefined): void {
		const { status = "paused", reason, offerResume } = this.record ?? {};
		this.#write({ status, reason, offerResume, budget });
		this.refresh();
	}

	/** Only the user gets here, so this is also what lets a goal go on past the ceiling. */
	resume(): void {
		const { goal } = this;
		this.#write({ status: "active", ...(goal?.atCeiling && { ceiling: totalTokens(goal) + SPEND_CEILING }) });
		this.refresh();
	}

	#limitReached(goal: GoalState | undefined): Status | undefined {
		if (!goal || goal.status === "complete" || goal.status === "outOfBudget") return undefined;
		if (isOverBudget(goal)) return { status: "outOfBudget" };
		if (!goal.atCeiling || !isRunning(goal)) return undefined;
		return { status: "paused", reason: `it has spent ${formatTokens(totalTokens(goal))} tokens, cache included` };
	}

	#write(change: Status & Partial<GoalStatusRecord>): void {
		const id = change.id ?? this.record?.id ?? "";
		const { budget, ceiling = SPEND_CEILING } = this.#ledger.accounts.get(id)?.limits ?? {};
		const midRun = (this.ownsRun && change.status !== "active") || undefined;
		if (change.id || change.status !== "active") this.waitingFor = undefined;
		const sessionId = this.#session.getSessionId();
		try {
			this.#host.store(goalStatusEntry, { id, budget, ceiling, midRun, sessionId, ...change });
		} catch (error) {
			// Keys and timers call in here, where an error, such as a full disk, would end Pi.
			this.#host.warnOnce(`The goal's status could not be saved: ${errorMessage(error)}`);
		}
	}
}
