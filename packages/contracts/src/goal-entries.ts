import * as z from "zod/mini";
import { defineEntry } from "./entry.ts";
import { amount, record } from "./fields.ts";

const goalRecord = record(() => ({
	id: z.string(),
	objective: z.string(),
	byUser: z.boolean(),
	/** What it had spent before it was taken over from another extension. */
	carried: z.optional(z.object({ tokens: amount, seconds: amount })),
}));
export type GoalRecord = z.infer<typeof goalRecord>;

/** What never changes about a goal. Its first status follows. */
export const goalEntry = defineEntry("goal", goalRecord);

const goalStatusRecord = record(() => ({
	id: z.string(),
	status: z.enum(["active", "paused", "blocked", "outOfBudget", "complete", "cleared"]),
	reason: z.optional(z.string()),
	/** Opening the session offers to resume it. */
	offerResume: z.optional(z.boolean()),
	/** It stopped during a run, and the rest of that run is charged to it. */
	midRun: z.optional(z.boolean()),
	budget: z.optional(amount),
	/** The total, cache included, at which it pauses. */
	ceiling: amount,
	/** The session that wrote this. Any other is a fork. */
	sessionId: z.string(),
}));
export type GoalStatusRecord = z.infer<typeof goalStatusRecord>;

/** The newest on a branch is that branch's goal. Spend is never stored: it is summed from the entries that spent it. */
export const goalStatusEntry = defineEntry("goal-status", goalStatusRecord);
