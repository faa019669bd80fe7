import { call, createLab, installPacked, REPOSITORY, script } from "@pi-bellows/testkit";
import { parentAndWorkers, parentTurns, workerProcesses, workerTurns } from "@pi-bellows/testkit/workers";
import { expect, test } from "vitest";
import { hang, running, withGoals } from "./setup.ts";

test.each([
	["its own tarball", (lab) => installPacked(lab, "subagents")],
	["the meta-package's tarball and its own", (lab) => installPacked(lab, "pi-bellows", "subagents")],
	["a checkout's source", (lab) => lab.run(["install", REPOSITORY])],
])("installed from %s, a template runs a role, and a killed parent leaves nothing", async (_, install) => {
	const parent = script(call("subagent", { agent: "scout", task: "a" }), call("subagent", { task: "b" }));
	await using lab = await createLab({ respond: parentAndWorkers(parent, script("Found it.", hang)) });
	await install(lab);
	// A worker is started by Pi's own script, so no `pi` on the path is needed.
	const PATH = lab.env.PATH.replace(/[^:;]*node_modules[\\/]\.bin[:;]?/g, "");
	const pi = await lab.rpc({ env: { PATH } });
	await pi.prompt("/scout-and-plan the cache");
	await expect.poll(() => running(lab, "sleep")).toHaveLength(2);
	expect(parentTurns(lab)[1].last.text).toMatch(/^scout-1 completed.*\n\| Found it\.$/);
	expect(workerTurns(lab)[0].system).toContain("Find the code that bears");
	expect([...pi.notices, ...pi.errors]).toEqual([]);
	await pi.kill();
	await expect.poll(() => workerProcesses(lab)).toEqual([]);
});

test("the six tools add at most 850 tokens to a request, with schemas that any provider takes", async () => {
	await using lab = await createLab();
	await lab.run(["-p", "Hello"]);
	await lab.run(["-p", "Hello"], { extensions: withGoals });
	const [stock, ours] = lab.model.turns;
	const added = ours.tools.slice(stock.tools.length);
	expect(added).toHaveLength(6);
	expect(ours.system).toBe(stock.system);
	expect(ours.tokens - stock.tokens).toBeLessThanOrEqual(850);
	expect(added.map(({ json }) => json).join()).not.toMatch(/anyOf|oneOf|allOf|\$ref|"const"/);
});
