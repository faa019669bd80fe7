import { COMPACTION_SUITE, call, createLab, HELPER } from "@pi-bellows/testkit";
import {
	ownTokens,
	parentAndWorkers,
	parentTurns,
	probe,
	readSession,
	spawnAll,
	taskOf,
	workerFiles,
	workerOf,
	workerProcesses,
} from "@pi-bellows/testkit/workers";
import { expect, test } from "vitest";
import { control, running, settled, withGoals } from "./setup.ts";

const KINDS = ["long", "plain", "crash", "plain", "plain", "plain"];
const TASKS = Array.from({ length: 24 }, (_, index) => `${KINDS[index % KINDS.length]} ${index}`);

const stored = (entries, name) =>
	entries.flatMap((entry) => (entry.customType === `pi-bellows:${name}` ? entry.data : []));
const roundOf = ({ handle, round }) => `${handle}/${round}`;
const deliveredIn = (entries) =>
	entries.flatMap((entry) => (entry.message ?? entry).details?.delivered ?? []).map(roundOf);

/** The last state of each worker whose result the parent has. */
function reported(entries) {
	const delivered = deliveredIn(entries);
	const newest = new Map(stored(entries, "worker-progress").map((progress) => [progress.handle, progress]));
	return [...newest.values()].filter((progress) => delivered.includes(roundOf(progress)));
}
const completed = (entries) => reported(entries).filter(({ status }) => status === "completed").length;

/** It goes by the session file alone, so a reply that a kill loses is simply given again. */
const parentOf = (session) => (request) => {
	const entries = readSession(session);
	const started = stored(entries, "worker").map(({ task }) => task);
	const missing = TASKS.filter((task) => !started.includes(task));
	const unfinished = reported(entries).find(({ status }) => status !== "completed");
	if (missing.length > 0) return spawnAll(...missing.slice(0, 8));
	if (unfinished) return control("steer", { handle: unfinished.handle, message: "Go on" });
	if (request.last.text.startsWith("Goal complete")) return "All done.";
	// It has some work of its own to do on each result.
	const handled = entries.filter(({ message }) => message?.toolName === "emit").length;
	if (handled < completed(entries)) return call("emit", { tokens: 7000 + handled });
	return handled === TASKS.length ? call("update_goal", { status: "complete" }) : "Waiting.";
};

/** `trap.at` is the task whose worker is caught in a command when the parent is killed. */
function workers(trap) {
	const steps = new Map();
	return (request) => {
		if (request.last.text.startsWith("Stop here")) return "Part of it is done.";
		const handle = workerOf(request);
		const state = steps.get(handle) ?? { task: taskOf(request), step: 0 };
		steps.set(handle, state);
		const step = state.step++;
		if (state.task === trap.at) return call("bash", { command: "tail -f /dev/null" });
		if (state.task.startsWith("crash") && step === 1) return call("bash", { command: "kill -9 $PPID; sleep 600" });
		if (step < (state.task.startsWith("long") ? 10 : 2)) return call("emit", { tokens: 6000 + step });
		return `Result of ${state.task}.`;
	};
}

test("one goal and 24 workers hold through yields, crashes, compactions and two kills of the parent", async () => {
	await using lab = await createLab({ agentFiles: { "pi-bellows.json": { notes: "always" } } });
	const session = lab.writeSession([]);
	const trap = { at: TASKS[9] };
	lab.model.respond = parentAndWorkers(parentOf(session), workers(trap));
	const launch = () =>
		lab.rpc({ extensions: [...COMPACTION_SUITE, ...withGoals, HELPER], session, onDialog: () => true });
	const patiently = { timeout: 240_000, interval: 200 };
	let pi = await launch();
	await pi.prompt("/subagent-policy 1 150k");
	await pi.prompt("/goal Get all 24 results");
	for (const next of [TASKS[21], undefined]) {
		await expect.poll(() => running(lab, "tail"), patiently).toHaveLength(1);
		expect(pi.errors).toEqual([]);
		await pi.kill();
		trap.at = next;
		// The second restart does not wait for the old workers to go.
		if (next) await expect.poll(() => workerProcesses(lab)).toEqual([]);
		pi = await launch();
	}
	await expect.poll(() => pi.status("goal"), patiently).toMatch(/^Goal complete/);
	await settled(pi);
	expect(pi.errors).toEqual([]);
	await pi.close();
	expect(workerProcesses(lab)).toEqual([]);

	pi = await launch();
	const [{ goal }, { tokens }] = [await probe(pi), await pi.send("get_session_stats")];
	const [parent, children] = [readSession(session), workerFiles(lab).flatMap(readSession)];
	expect(goal).toMatchObject({ parentTokens: ownTokens(parent), childTokens: ownTokens(children) });
	expect(tokens.input + tokens.output).toBe(goal.parentTokens + goal.childTokens);

	const endings = stored(parent, "worker-progress").filter(({ status }) => !["queued", "running"].includes(status));
	expect(deliveredIn(parent).sort()).toEqual(endings.map(roundOf).sort());
	const told = JSON.stringify(parent.filter(({ type }) => type === "message" || type === "custom_message"));
	const seen = parentTurns(lab)
		.map(({ text }) => text)
		.join();
	for (const task of TASKS) {
		expect(told.split(`| Result of ${task}.`), task).toHaveLength(2);
		expect(seen.includes(`Result of ${task}.`), task).toBe(true);
	}

	const holders = new Set();
	let most = 0;
	for (const { customType, data } of parent) {
		if (customType === "pi-bellows:goal-status") holders.clear();
		if (customType !== "pi-bellows:worker-progress") continue;
		holders[data.status === "running" ? "add" : "delete"](data.handle);
		most = Math.max(most, holders.size);
	}
	expect(most).toBe(4);
	expect(workerFiles(lab)).toHaveLength(24);
	const count = (list, field, value) => list.filter((item) => item[field] === value).length;
	const events = {
		yields: count(endings, "status", "yielded"),
		crashes: count(endings, "status", "failed"),
		cutOff: children.filter(({ message }) => /^You were cut off/.test(message?.content?.[0]?.text)).length,
		parentCompactions: count(parent, "type", "compaction"),
		workerCompactions: count(children, "type", "compaction"),
		notes: count([...parent, ...children], "kind", "notes"),
	};
	for (const [name, times] of Object.entries(events)) expect(times, name).toBeGreaterThan(0);
	expect(lab.model.rejections).toEqual([]);
}, 600_000);
