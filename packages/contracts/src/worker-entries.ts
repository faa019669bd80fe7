import * as z from "zod/mini";
import { defineEntry } from "./entry.ts";
import { amount, record } from "./fields.ts";

const workerSpec = record(() => ({
	handle: z.string(),
	role: z.string(),
	task: z.string(),
	/** The body of its definition. */
	instructions: z.string(),
	provider: z.string(),
	model: z.string(),
	thinking: z.optional(z.string()),
	tools: z.optional(z.array(z.string())),
	cwd: z.string(),
	/** How many more levels of workers it may start below itself. */
	levelsBelow: amount,
	tranche: amount,
	/** The step of its chain that must succeed first. */
	after: z.optional(z.string()),
}));
export type WorkerSpec = z.infer<typeof workerSpec>;

/** What never changes about a worker. Its first progress follows. */
export const workerEntry = defineEntry("worker", workerSpec);

const workerProgress = record(() => ({
	handle: z.string(),
	status: z.enum(["queued", "running", "completed", "yielded", "failed", "aborted"]),
	reason: z.optional(z.string()),
	/** Counts its assignments. Each ends in one result. */
	round: amount,
	/** When this round was queued, in milliseconds since the epoch. */
	queuedAt: amount,
	/** The goal that pays for this round. */
	goalId: z.optional(z.string()),
	/** Messages that were not in its session file yet. */
	inbox: z.array(z.object({ text: z.string(), at: amount })),
	sessionFile: z.string(),
	/** The parent session that wrote this. Any other is a fork. */
	sessionId: z.string(),
	/** A restart or a fork cut it off, and the user has not let it go on yet. */
	needsConsent: z.optional(z.boolean()),
	/** Marks the processes of its last launch. */
	launch: z.optional(z.string()),
	/** Its tokens when the current tranche began. */
	trancheFrom: amount,
	/** How much of its session file had receipts, and for how many tokens. */
	settled: z.object({ bytes: amount, tokens: amount }),
}));
export type WorkerProgress = z.infer<typeof workerProgress>;

/** The newest in the session file, on any branch, is the worker's state. */
export const workerProgressEntry = defineEntry("worker-progress", workerProgress);

const workerPolicy = record(() => ({
	depth: amount,
	tranche: amount,
	/** The total, cache included, at which the workers outside a goal pause. */
	ceiling: amount,
}));
export type WorkerPolicy = z.infer<typeof workerPolicy>;

export const workerPolicyEntry = defineEntry("worker-policy", workerPolicy);

/** In the `details` of the message or tool result that gave results to the parent, which is the proof of delivery. */
export const deliveryDetails = record(() => ({
	delivered: z.array(z.object({ handle: z.string(), round: amount })),
}));
export type DeliveryDetails = z.infer<typeof deliveryDetails>;
