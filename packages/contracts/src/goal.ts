import * as z from "zod/mini";
import { defineEvent, defineQuery } from "./bus.ts";
import { amount, nothing, record } from "./fields.ts";

/** A goal, or the workers outside one, pause each time they have spent this many tokens, cache included. */
export const SPEND_CEILING = 50_000_000;

export const goalStatus = z.enum(["active", "waiting", "paused", "blocked", "outOfBudget", "complete"]);
export type GoalStatus = z.infer<typeof goalStatus>;

export const goalState = record(() => ({
	id: z.string(),
	objective: z.string(),
	status: goalStatus,
	/** Why it is not active. */
	reason: z.optional(z.string()),
	/** In input plus output tokens. Absent means unlimited. */
	budget: z.optional(amount),
	/** Input plus output of the parent, with the summaries made for it. */
	parentTokens: amount,
	/** Input plus output of its workers. */
	childTokens: amount,
	cacheTokens: amount,
	/** In US dollars. */
	cost: amount,
	activeSeconds: amount,
	/** The user typed the objective; no model drafted it. */
	byUser: z.optional(z.boolean()),
	/** It has reached the spend ceiling, so nothing may be requested for it. */
	atCeiling: z.optional(z.boolean()),
	/** It has stopped, but the run that worked on it has not ended yet. */
	windingDown: z.optional(z.boolean()),
}));
export type GoalState = z.infer<typeof goalState>;

/** The goal or its spend changed. `goal` is absent once it is cleared. */
export const goalChanged = defineEvent(
	"goal-changed",
	record(() => ({ goal: z.optional(goalState) })),
);

/** The branch's goal. There is no answer without one. */
export const currentGoal = defineQuery("goal", nothing, goalState);

/** Whether a goal goes on without the user. */
export const isRunning = (goal: GoalState | undefined): boolean =>
	goal?.status === "active" || goal?.status === "waiting";
