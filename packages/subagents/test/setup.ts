import { alone, call } from "@pi-bellows/testkit";
import { PROBE, parentTurns, probe, workerProcesses } from "@pi-bellows/testkit/workers";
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

/** A command that runs until it is ended, and leaves a second process in a group of its own. */
export const hang = call("bash", {
	command: `node -e 'child_process.spawn("sleep", ["600"], { detached: true, stdio: "ignore" }).unref()'; sleep 600`,
});

export const running = (lab, name) => workerProcesses(lab).filter(({ command }) => command === name);

/** How many times the parent's newest request holds a worker's result. */
export const timesSeen = (lab, result) => parentTurns(lab).at(-1).text.split(`| ${result}`).length - 1;
