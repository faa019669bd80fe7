import * as z from "zod/mini";
import { defineEvent, defineQuery } from "./bus.ts";
import { amount, nothing, record } from "./fields.ts";

/** Set in a worker's process, and in everything that it starts. */
export const WORKER_VARIABLE = "PI_BELLOWS_WORKER";

export const workerStatus = z.enum([
	"queued",
	"spawning",
	"running",
	"idle",
	"paused",
	"completed",
	"yielded",
	"failed",
	"aborted",
]);
export type WorkerStatus = z.infer<typeof workerStatus>;

export const workerState = record(() => ({
	handle: z.string(),
	/** The name of its agent definition. */
	role: z.string(),
	task: z.string(),
	status: workerStatus,
	/** Why it paused, yielded or failed. */
	reason: z.optional(z.string()),
	model: z.optional(z.string()),
	/** Its last tool and path, or its last remark. Never a shell command, a tool result or thinking. */
	lastAction: z.optional(z.string()),
	/** Cache included. */
	tokens: amount,
	/** In US dollars. */
	cost: amount,
	/** In milliseconds since the epoch. */
	updatedAt: amount,
}));
export type WorkerState = z.infer<typeof workerState>;

/** A worker's state changed. */
export const workerChanged = defineEvent("worker-changed", workerState);

/** Every worker of this session. */
export const currentWorkers = defineQuery(
	"workers",
	nothing,
	record(() => ({ workers: z.array(workerState) })),
);

/** What the parent can still expect from its workers, or from those of one goal. */
export const workload = defineQuery(
	"workload",
	record(() => ({ goalId: z.optional(z.string()) })),
	record(() => ({
		/** How many are working or queued. */
		busy: amount,
		/** How many have a result that is about to wake the parent. */
		waking: amount,
	})),
);
