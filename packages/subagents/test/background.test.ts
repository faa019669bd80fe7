import { COMPACTION_SUITE, call, createLab, HELPER, prefixBreaks, script, toolTurns } from "@pi-bellows/testkit";
import {
	never,
	parentAndWorkers,
	parentTurns,
	probe,
	spawnAll,
	taskOf,
	workerProcesses,
	workerTurns,
} from "@pi-bellows/testkit/workers";
import { expect, test } from "vitest";
import { control, deliveries, extensions, heldReplies, running, settled, statuses, timesSeen } from "./setup.ts";

test("one queue of four permits serves both tools in order, and an idle worker holds none", async () => {
	const held = heldReplies();
	const parent = script(spawnAll("a", "b", "c", "d", "e"), call("subagent", { task: "f" }));
	await using lab = await createLab({ respond: parentAndWorkers(parent, (request) => held.wait(taskOf(request))) });
	const pi = await lab.rpc({ extensions });
	await pi.send("prompt", { message: "Delegate" });
	await expect.poll(() => workerTurns(lab)).toHaveLength(4);
	await expect.poll(() => statuses(pi)).toEqual([...Array(4).fill("running"), "queued", "queued"]);
	expect(running(lab, "pi")).toHaveLength(4);
	expect(pi.status("workers")).toBe("Workers: 4 running, 2 queued");

	held.give("b");
	await expect.poll(() => workerTurns(lab).map(taskOf).slice(4)).toEqual(["e"]);
	expect((await statuses(pi)).at(-1)).toBe("queued");
	for (const task of "acde") held.give(task);
	await expect.poll(async () => (await statuses(pi)).filter((status) => status === "running")).toHaveLength(1);
	await expect.poll(() => workerTurns(lab)).toHaveLength(6);
	held.give("f");
	await settled(pi);

	// The results that came meanwhile rode on the turn that was due anyway.
	expect(parentTurns(lab)).toHaveLength(3);
	expect([..."abcdef"].map((task) => timesSeen(lab, `Done: ${task}`))).toEqual(Array(6).fill(1));
	expect(prefixBreaks(parentTurns(lab))).toEqual([]);
	const { heard } = await probe(pi);
	expect(heard.workers.filter((line) => line.startsWith("worker-6"))).toEqual(
		expect.arrayContaining(["queued", "spawning", "running", "idle"].map((status) => `worker-6 ${status}`)),
	);
});

test("a success, a failure and a yield that come together wake the parent once", async () => {
	const held = heldReplies();
	await using lab = await createLab({
		respond: parentAndWorkers(script(spawnAll("a", "b", "c")), (request) => held.wait(taskOf(request))),
	});
	const pi = await lab.rpc({ extensions });
	await pi.prompt("Delegate");
	await expect.poll(() => workerTurns(lab)).toHaveLength(3);
	held.give("a");
	held.give("b", { status: 400, message: "broken" });
	held.give("c", { text: "Half a", stop: "length", usage: { output: 8192 } });
	await expect.poll(() => parentTurns(lab)).toHaveLength(3);
	await settled(pi);
	expect(lab.model.latest.last.text).toMatch(/worker-1 completed.*worker-2 failed.*broken.*worker-3 yielded.*Half a/s);

	await pi.prompt("/probe-reload");
	await pi.prompt("Anything else?");
	expect(await deliveries(pi)).toHaveLength(1);
	expect(parentTurns(lab)).toHaveLength(4);
});

test("agent_control shows, steers, waits, resumes and interrupts, and what it collects wakes nobody", async () => {
	const held = heldReplies();
	const workers = (request) => {
		if (request.last.text.endsWith("also this")) return "Did both.";
		if (request.last.text.endsWith("once more"))
			return { text: "Half way.", ...call("bash", { command: "sleep 600" }) };
		return held.wait("first");
	};
	await using lab = await createLab({ respond: parentAndWorkers(script(spawnAll("first")), workers) });
	const pi = await lab.rpc({ extensions });
	const act = async (action, fields = {}) => {
		lab.model.respond = parentAndWorkers(script(control(action, { handle: "worker-1", ...fields })), workers);
		await pi.prompt(action);
		return parentTurns(lab).at(-1).last.text;
	};
	await pi.prompt("Delegate");
	await expect.poll(() => workerTurns(lab)).toHaveLength(1);

	expect(await act("wait", { timeout: 0.01 })).toMatch(/^worker-1 running.*will come to you/);
	expect(await act("list")).toMatch(/^- worker-1 running.*Task: first\n\nAgents:.*- scout: /s);
	expect(await act("status", { handle: "nobody" })).toMatch(/^There is no worker "nobody".*worker-1/s);
	expect(await act("steer")).toBe("The message is empty.");
	expect(await act("steer", { message: "also this" })).toContain("has your message");
	const from = pi.events.length;
	const waiting = act("wait", { timeout: 0 });
	await pi.waitFor(({ type }) => type === "tool_execution_update", from);
	held.give("first", { ...call("bash", { command: "true" }), model: "backend-7" });
	expect(await waiting).toMatch(/^worker-1 completed.*\n\| Did both\.$/);
	expect(await act("status")).toMatch(/Model lab\/main\. 2 turns in \d+ s.*\| Did both/s);

	expect(await act("steer", { message: "once more" })).toContain("resumed");
	await expect.poll(() => running(lab, "sleep")).toHaveLength(1);
	expect(await act("interrupt", { message: "enough" })).toMatch(/^worker-1 aborted: enough.*\| Half way\./s);
	expect(running(lab, "sleep")).toEqual([]);
	expect(await act("interrupt")).toMatch(/^worker-1 aborted: enough/);
	expect(await deliveries(pi)).toEqual([]);
	expect(pi.errors).toEqual([]);
});

test("a worker yields at its tranche and can be resumed; failed requests cost none of it, and others go on", async () => {
	const step = { ...call("bash", { command: "true" }), usage: { input: 100, output: 100, cacheRead: 800 } };
	const busy = { status: 503, message: "overloaded" };
	const long = script(step, busy, busy, step, step, step, "Half is done.", step, "All is done.");
	const parent = script(
		call("subagent", { tasks: [{ task: "long" }, { task: "short" }] }),
		control("steer", { handle: "worker-1", message: "Go on" }),
		control("wait"),
	);
	await using lab = await createLab({
		respond: parentAndWorkers(parent, (request) => (taskOf(request) === "long" ? long(request) : "Quick.")),
	});
	const pi = await lab.rpc({ extensions, onDialog: () => true });
	expect(await pi.prompt("/subagent-policy 4 5k")).toMatch(/^Usage/);
	expect(await pi.prompt("/subagent-policy 1 5k")).toContain("a tranche of 5k tokens");
	await pi.prompt("Delegate");

	expect(workerTurns(lab, "worker-1")[6].last.text).toMatch(/^Stop here: its tranche of 5k tokens is used up/);
	expect(parentTurns(lab)[1].last.text).toMatch(/^worker-1 yielded.*\| Half is done\..*worker-2 completed/s);
	expect(parentTurns(lab)[3].last.text).toMatch(/^worker-1 completed.*\| All is done\.$/s);
	expect(workerTurns(lab, "worker-1").at(-1).text).toContain("Half is done.");
});

test("workers outside a goal pause at 50M tokens until the user lets them go on", async () => {
	const step = { ...call("bash", { command: "true" }), usage: { input: 1, output: 1, cacheRead: 50_000_000 } };
	await using lab = await createLab({
		models: [{ id: "main", contextWindow: 1e9 }],
		respond: parentAndWorkers(script(call("subagent", { task: "a" }), spawnAll("b")), script(step, "Done.")),
	});
	const pi = await lab.rpc({ extensions });
	await pi.prompt("Delegate");
	expect(parentTurns(lab).at(-1).last.text).toMatch(/^No work starts.*50M tokens.*\/agents resume/);
	await pi.prompt("/probe-reload");
	await expect.poll(() => statuses(pi)).toEqual(["paused"]);
	expect(workerTurns(lab)).toHaveLength(1);

	expect(await pi.prompt("/agents resume")).toBe("Resumed 1 worker.");
	await expect.poll(() => timesSeen(lab, "Done.")).toBe(1);
});

test("after an abort a result starts no turn, and comes with the next prompt", async () => {
	const held = heldReplies();
	await using lab = await createLab({
		respond: parentAndWorkers(script(spawnAll("a", "b"), never), (request) => held.wait(taskOf(request))),
	});
	const pi = await lab.rpc({ extensions });
	await pi.send("prompt", { message: "Delegate" });
	await expect.poll(() => lab.model.turns).toHaveLength(4);
	await pi.send("abort");
	held.give("a");
	await pi.waitFor(({ message }) => /^worker-1 completed.*with the next prompt/.test(message));
	expect(await pi.prompt("/agents stop")).toContain("Stopped 1 worker.");
	await pi.prompt("/probe-reload");
	await pi.prompt("And now?");
	expect(parentTurns(lab)).toHaveLength(3);
	expect(lab.model.latest.last.text).toMatch(/\| Done: a.*worker-2 aborted: the user stopped it/s);
});

test("print mode waits for a background result", async () => {
	const parent = script(spawnAll("a"), "Started.", ({ last }) => last.text.split("| ").at(-1));
	await using lab = await createLab({ respond: parentAndWorkers(parent) });
	expect(await lab.run(["-p", "Delegate"], { extensions })).toEqual({ code: 0, stdout: "Done: a\n", stderr: "" });
	expect(workerProcesses(lab)).toEqual([]);
});

test.each([
	["the suite's", COMPACTION_SUITE],
	["Pi's own", []],
])("live workers are still known after %s compaction, and each result arrives once", async (_, suite) => {
	const held = heldReplies();
	const parent = script(spawnAll("map the lexer", "map the parser"), ...toolTurns(14, 4000));
	await using lab = await createLab({ respond: parentAndWorkers(parent, (request) => held.wait(taskOf(request))) });
	const pi = await lab.rpc({ extensions: [...suite, ...extensions, HELPER] });
	await pi.prompt("Delegate");
	const turns = parentTurns(lab);
	expect(turns).toHaveLength(16);
	const afterCompaction = turns[prefixBreaks(turns)[0]];
	expect(afterCompaction.messages.flatMap(({ calls }) => calls).some(({ name }) => name === "agent_spawn")).toBe(false);
	expect(afterCompaction.text).toMatch(/worker-1 (spawning|running).*map the lexer\n.*worker-2 .*map the parser/);

	held.give("map the lexer");
	held.give("map the parser");
	await expect.poll(() => ["lexer", "parser"].map((part) => timesSeen(lab, `Done: map the ${part}`))).toEqual([1, 1]);
	expect(workerTurns(lab)).toHaveLength(2);
});
