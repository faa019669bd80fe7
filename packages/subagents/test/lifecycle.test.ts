import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { call, createLab, script } from "@pi-bellows/testkit";
import {
	never,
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
import { deliveries, extensions, hang, running, settled, statuses, timesSeen } from "./setup.ts";

const inWorkers = (code) => ({
	"extensions/local.js": `export default (pi) => { if (process.env.PI_BELLOWS_WORKER) { ${code} } };`,
});

test.each([
	["dies as it starts", 'console.error("no licence"); process.exit(3);', /ended with code 3: no licence/],
	["exits with code 0 before it settles", 'pi.on("turn_start", () => process.exit(0));', /ended with code 0/],
])("a worker that %s wakes the parent with the cause", async (_, code, cause) => {
	await using lab = await createLab({ agentFiles: inWorkers(code), respond: parentAndWorkers(script(spawnAll("a"))) });
	const pi = await lab.rpc({ extensions });
	await pi.prompt("Delegate");
	await expect.poll(() => lab.model.latest.last.text).toMatch(cause);
	expect(await statuses(pi)).toEqual(["failed"]);
	expect(await deliveries(pi)).toHaveLength(1);
});

test("a killed worker is reported as failed, and its commands are ended", async () => {
	await using lab = await createLab({ respond: parentAndWorkers(script(spawnAll("a")), () => hang) });
	const pi = await lab.rpc({ extensions });
	await pi.prompt("Delegate");
	await expect.poll(() => running(lab, "sleep")).toHaveLength(2);
	process.kill(running(lab, "pi")[0].pid, "SIGKILL");
	await expect.poll(() => lab.model.latest.last.text).toContain("worker-1 failed: its process ended with SIGKILL");
	expect(running(lab, "sleep")).toEqual([]);
});

test("nothing outlives a killed parent, not even a frozen worker; a restart asks, and the queue goes on", async () => {
	const chain = [{ task: "first" }, { task: "after {previous}" }];
	await using lab = await createLab({ respond: parentAndWorkers(script(call("subagent", { chain })), () => hang) });
	const killed = await lab.rpc({ extensions });
	await killed.send("prompt", { message: "Delegate" });
	await expect.poll(() => running(lab, "sleep")).toHaveLength(2);
	const session = await killed.sessionFile();
	process.kill(running(lab, "pi")[0].pid, "SIGSTOP");
	await killed.kill();
	await expect.poll(() => workerProcesses(lab)).toEqual([]);

	// As if the parent had died before it could write the receipt, and the worker in the middle of a line.
	const [file] = workerFiles(lab);
	const spent = ownTokens(readSession(file));
	writeFileSync(session, readFileSync(session, "utf8").replace(/^\{"type":"usage".*/ms, ""));
	appendFileSync(file, '{"type":"message","id":"torn');
	lab.model.respond = parentAndWorkers(() => "Noted.");
	const pi = await lab.rpc({ extensions, session });
	expect((await pi.waitFor(({ method }) => method === "confirm")).title).toBe("Resume 2 unfinished workers?");
	await pi.prompt("/probe-reload");
	expect((await probe(pi)).workers).toMatchObject([{ status: "paused", tokens: spent }, { status: "paused" }]);

	await pi.prompt("/agents resume");
	await expect.poll(() => timesSeen(lab, "Done: after Done: first")).toBe(1);
	await settled(pi);
	expect(workerTurns(lab)[1].last.text).toMatch(/^You were cut off/);
	const { tokens } = await pi.send("get_session_stats");
	expect(tokens.input).toBe(lab.model.requests.reduce((sum, request) => sum + request.tokens, 0));
	expect(lab.model.rejections).toEqual([]);
});

test("handles and the queue survive a reload, unasked", async () => {
	const tasks = [..."abcde"];
	await using lab = await createLab({ respond: parentAndWorkers(script(spawnAll(...tasks)), never) });
	const pi = await lab.rpc({ extensions });
	await pi.prompt("Delegate");
	await expect.poll(() => workerTurns(lab)).toHaveLength(4);
	lab.model.respond = parentAndWorkers(() => "Noted.");
	await pi.prompt("/probe-reload");

	await expect.poll(() => tasks.map((task) => timesSeen(lab, `Done: ${task}`))).toEqual([1, 1, 1, 1, 1]);
	expect(workerFiles(lab)).toHaveLength(5);
	expect(taskOf(workerTurns(lab, "worker-5")[0])).toBe("e");
	expect([...pi.errors, ...pi.events.filter(({ method }) => method === "confirm")]).toEqual([]);
	await pi.send("new_session");
	expect(workerProcesses(lab)).toEqual([]);
	expect(await statuses(pi)).toEqual([]);
});

test("a fork works on a copy of a worker's session", async () => {
	await using lab = await createLab({ respond: parentAndWorkers(script(spawnAll("a")), never) });
	const original = await lab.rpc({ extensions });
	await original.prompt("Delegate");
	await expect.poll(() => workerTurns(lab)).toHaveLength(1);
	const [file] = workerFiles(lab);
	const before = readFileSync(file, "utf8");

	lab.model.respond = parentAndWorkers(() => "Noted.");
	await lab.rpc({ extensions, args: ["--fork", await original.sessionFile()], onDialog: () => true });
	await expect.poll(() => timesSeen(lab, "Done: a")).toBe(1);
	expect(readFileSync(file, "utf8")).toBe(before);
	expect(await statuses(original)).toEqual(["running"]);
});

test("at depth 2 a worker delegates once more, and all spend reaches the top once", async () => {
	const workers = (request) => {
		if (taskOf(request) === "inner") return request.tools.map(({ name }) => name).join();
		if (request.messages.length === 1) return spawnAll("inner");
		return request.last.text.split("| ").at(-1);
	};
	await using lab = await createLab({
		respond: parentAndWorkers(script(call("subagent", { task: "outer" })), workers),
	});
	const pi = await lab.rpc({ extensions, onDialog: () => true });
	await pi.prompt("/subagent-policy 2 1M");
	await pi.prompt("Delegate");
	expect(parentTurns(lab).at(-1).last.text).toMatch(/\| read,bash,edit,write$/);
	const { tokens } = await pi.send("get_session_stats");
	expect(tokens.input).toBe(lab.model.requests.reduce((sum, request) => sum + request.tokens, 0));
	await pi.kill();
	await expect.poll(() => workerProcesses(lab)).toEqual([]);
});

test("a worker has the parent's extensions and their provider, with state of its own and no dialogs", async () => {
	await using lab = await createLab({
		respond: parentAndWorkers(
			script(call("count"), call("subagent", { task: "a", cwd: "elsewhere" }), call("count")),
			script(call("count"), ({ last }) => last.text),
		),
	});
	const { lab: provider } = JSON.parse(readFileSync(`${lab.agentDir}/models.json`, "utf8")).providers;
	const models = provider.models.map((model) => ({ ...model, name: model.id, reasoning: false }));
	lab.write("elsewhere/file", "");
	lab.write(
		"provider.js",
		`export default (pi) => pi.registerProvider("own", ${JSON.stringify({ ...provider, models, apiKey: "own-key" })});`,
	);
	lab.write(
		".pi/extensions/count.js",
		`let count = 0;
		export default (pi) => pi.registerTool({
			name: "count", description: "Counts.", parameters: { type: "object", properties: {} },
			execute: async (_id, _args, _signal, _update, ctx) =>
				({ content: [{ type: "text", text: ++count + " " + await ctx.ui.confirm("Sure?", "") }] }),
		});`,
	);
	const args = ["--approve", "--model", "own/main"];
	const pi = await lab.rpc({ extensions: [...extensions, "./provider.js"], args, onDialog: () => true });
	await pi.prompt("Delegate");

	expect(parentTurns(lab).map(({ last }) => last.text.split("| ").at(-1))).toEqual([
		"Delegate",
		"1 true",
		"1 false",
		"2 true",
	]);
	expect(new Set(lab.model.requests.map(({ headers }) => headers.authorization))).toEqual(new Set(["Bearer own-key"]));
});
