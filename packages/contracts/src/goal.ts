import * as z from "zod/mini";
import { defineEvent, defineQuery } from "./bus.ts";
import { amount, nothing } from "./fields.ts";

export const goalStatus = z.enum(["active", "waiting", "paused", "blocked", "outOfBudget", "complete"]);
export type GoalStatus = z.infer<typeof goalStatus>;

export const goalState = z.object({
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
});
export type GoalState = z.infer<typeof goalState>;

/** The goal or its spend changed. `goal` is absent once it is cleared. */
export const goalChanged = defineEvent("goal-changed", z.object({ goal: z.optional(goalState) }));

/** The branch's goal. There is no answer without one. */
export const currentGoal = defineQuery("goal", nothing, goalState);
