import { alone, call } from "@pi-bellows/testkit";
import { PROBE, probe } from "@pi-bellows/testkit/workers";
import { expect } from "vitest";

export const extensions = [alone("subagents"), PROBE];
export const withGoals = [alone("goals"), ...extensions];

export const control = (action, fields = {}) => call("agent_control", { action, ...fields });

export const statuses = async (pi) => (await probe(pi)).workers.map(({ status }) => status);

export const settled = (pi) => expect.poll(async () => (await pi.send("get_state")).isStreaming).toBe(false);

/** The messages that brought background results. */
export const deliveries = async (pi) =>
	(await pi.entries()).filter((entry) => entry.customType === "pi-bellows:worker-results");

/** Replies that a test gives out when it chooses, by task. */
export function heldReplies() {
	const replies = new Map();
	const of = (task) => replies.get(task) ?? replies.set(task, Promise.withResolvers()).get(task);
	return { wait: (task) => of(task).promise, give: (task, reply = `Done: ${task}`) => of(task).resolve(reply) };
}
