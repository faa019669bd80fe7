import { alone, call } from "@pi-bellows/testkit";
import { PROBE, probe } from "@pi-bellows/testkit/workers";
import { expect } from "vitest";

export const extensions = [alone("goals"), PROBE];
export const complete = call("update_goal", { status: "complete" });

let counter = 0;
/** A tool call whose result has not been seen before. */
export const work = (usage = undefined) => ({ ...call("bash", { command: `echo step ${counter++}` }), usage });

export const goalOf = async (pi) => (await probe(pi)).goal;

/** Waits until the goal has this status and Pi is idle, and returns it. */
export async function restsAs(pi, status) {
	await expect
		.poll(async () => [(await goalOf(pi))?.status, (await pi.send("get_state")).isStreaming])
		.toEqual([status, false]);
	return goalOf(pi);
}
