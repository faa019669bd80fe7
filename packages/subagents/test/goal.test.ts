import { call, createLab, script } from "@pi-bellows/testkit";
import {
	ownTokens,
	parentAndWorkers,
	parentTurns,
	probe,
	readSession,
	spawnAll,
	taskOf,
	workerFiles,
	workerProcesses,
	workerTurns,
} from "@pi-bellows/testkit/workers";
import { expect, test } from "vitest";
import { withGoals as extensions, heldReplies, settled, statuses, timesSeen } from "./setup.ts";

const complete = call("update_goal", { status: "complete" });
const step = (usage) => ({ ...call("bash", { command: "true" }), usage });
const goalOf = async (pi) => (await probe(pi)).goal;
const reaches = (pi, status) => expect.poll(async () => (await goalOf(pi)).status).toBe(status);
const workersSpend = (lab) => ownTokens(workerFiles(lab).flatMap(readSession));

test("a goal that waits on a worker makes no request until it is woken, and pays for it through a pause", async () => {
	const held = heldReplies();
	const parent = script(spawnAll("a", "b"), "Waiting.", "One is in.", complete, "Done.");
	await using lab = await createLab({ respond: parentAndWorkers(parent, (request) => held.wait(taskOf(request))) });
	const pi = await lab.rpc({ extensions });
	await pi.prompt("/goal Ship it");
	await expect.poll(() => workerTurns(lab)).toHaveLength(2);
	await reaches(pi, "waiting");
	expect(parentTurns(lab)).toHaveLength(2);
	expect(workerTurns(lab).filter(({ text, system }) => (text + system).includes("Ship it"))).toEqual([]);

	held.give("a");
	await expect.poll(() => timesSeen(lab, "Done: a")).toBe(1);
	await reaches(pi, "waiting");
	await pi.prompt("/goal pause");
	held.give("b");
	await expect.poll(() => statuses(pi)).toEqual(["idle", "idle"]);
	expect(await goalOf(pi)).toMatchObject({ status: "paused", childTokens: workersSpend(lab) });
	expect(parentTurns(lab)).toHaveLength(3);

	await pi.prompt("/goal resume");
	await reaches(pi, "complete");
	await settled(pi);
	expect(parentTurns(lab)).toHaveLength(5);
	expect(timesSeen(lab, "Done: b")).toBe(1);
});

test("when the budget runs out, a blocking worker and then the parent wrap up", async () => {
	const workers = ({ last }) => (last.text.startsWith("Stop here") ? "Got half way." : step({ input: 30_000 }));
	await using lab = await createLab({
		respond: parentAndWorkers(script(call("subagent", { task: "a" }), "Out of budget."), workers),
	});
	const pi = await lab.rpc({ extensions });
	await pi.prompt("/goal --budget 50k Ship it");
	await reaches(pi, "outOfBudget");
	await settled(pi);

	expect(workerTurns(lab)).toHaveLength(3);
	expect(parentTurns(lab)).toHaveLength(2);
	expect(lab.model.latest.text).toMatch(
		/worker-1 yielded: its goal is out of budget.*Got half way.*budget has run out/s,
	);
	expect((await goalOf(pi)).childTokens).toBe(workersSpend(lab));
});

test("in print mode, a budget that background workers spend ends in one report of their work", async () => {
	const workers = ({ last }) => (last.text.startsWith("Stop here") ? "Got half way." : step({ input: 30_000 }));
	const parent = script(spawnAll(..."abcde"), "Waiting.", "Here is what we have.");
	await using lab = await createLab({ respond: parentAndWorkers(parent, workers) });
	const { stdout, stderr } = await lab.run(["-p", "/goal --budget 50k Ship it"], { extensions });
	expect(stdout).toBe("Here is what we have.\n");
	expect(stderr).toContain("Goal out of budget");
	expect(lab.model.latest.text).toMatch(/budget has run out.*\| Got half way\./s);
	expect(parentTurns(lab)).toHaveLength(3);
	expect(workerProcesses(lab)).toEqual([]);
});

test("workers that ignore the wrap-up are stopped, and the queue holds until the budget is raised", async () => {
	const allAsked = Promise.withResolvers();
	const workers = async (request) => {
		if (taskOf(request) === "e") return "The last one.";
		if (workerTurns(lab).length === 4) allAsked.resolve();
		await allAsked.promise;
		return step({ input: 40_000 });
	};
	await using lab = await createLab({ respond: parentAndWorkers(script(spawnAll(..."abcde")), workers) });
	const pi = await lab.rpc({ extensions });
	await pi.prompt("/goal --budget 40k Ship it");
	await expect.poll(() => parentTurns(lab).at(-1)?.text).toContain("budget has run out");
	await settled(pi);
	expect(await statuses(pi)).toEqual([...Array(4).fill("yielded"), "paused"]);
	expect(workerTurns(lab)).toHaveLength(4 * 3);

	await pi.prompt("/goal budget 2M");
	await expect.poll(() => timesSeen(lab, "The last one.")).toBe(1);
});

test("a worker's cache reads pause its goal at 50M tokens, and one resume lets both go on", async () => {
	await using lab = await createLab({
		models: [{ id: "main", contextWindow: 1e9 }],
		respond: parentAndWorkers(
			script(call("subagent", { task: "a" }), "Waiting.", complete),
			script(step({ cacheRead: 50_000_000 }), "Finished."),
		),
	});
	const pi = await lab.rpc({ extensions });
	await pi.prompt("/goal Ship it");
	await reaches(pi, "paused");
	await settled(pi);
	expect(await statuses(pi)).toEqual(["paused"]);
	expect(lab.model.turns).toHaveLength(2);

	await pi.prompt("/goal resume");
	await expect.poll(() => timesSeen(lab, "Finished.")).toBe(1);
	await reaches(pi, "complete");
});

test("clearing a goal winds its workers up, and their results start no turn", async () => {
	const held = heldReplies();
	const workers = script(() => held.wait("a"), "Stopped early.");
	await using lab = await createLab({ respond: parentAndWorkers(script(spawnAll("a")), workers) });
	const pi = await lab.rpc({ extensions });
	await pi.prompt("/goal Ship it");
	await expect.poll(() => workerTurns(lab)).toHaveLength(1);
	await reaches(pi, "waiting");
	await pi.prompt("/goal clear");
	held.give("a", step());
	await pi.waitFor(({ message }) => /^worker-1 yielded: its goal has ended.*with the next prompt/.test(message));
	expect(parentTurns(lab)).toHaveLength(2);
});
