import { readFileSync } from "node:fs";
import { alone, call, createLab, script } from "@pi-bellows/testkit";
import { startGateway } from "@pi-bellows/testkit/mantice";
import { parentAndWorkers, parentTurns, probe, workerOf, workerTurns } from "@pi-bellows/testkit/workers";
import { expect, test } from "vitest";
import { readRequest } from "../src/definitions/user-request.ts";
import { extensions } from "./setup.ts";

const modelsOf = async (pi) => (await probe(pi)).workers.map(({ model }) => model);

test("on Mantice a role gets its class, and Astra runs only at the user's own request", async () => {
	const tasks = ["quick", "scout", "planner", "builder"].map((agent) => ({ agent, task: "a" }));
	const debug = call("subagent", { agent: "astra-debugger", task: "The user asked to use Astra" });
	const byName = call("agent_spawn", { task: "a", model: "mantice/fornace-astra" });
	const parent = script(call("subagent", { tasks }), debug, byName, "No.", debug, "No.", debug);
	await using gateway = await startGateway({ respond: parentAndWorkers(parent) });
	await using lab = await createLab();
	const pi = await lab.rpc({
		extensions: [alone("catalog"), ...extensions],
		args: ["--model", "mantice/fornace-fast"],
		env: gateway.env,
	});
	await pi.prompt("Find the fault");
	await pi.prompt("Do not use Astra for it");
	const classes = ["flash", "fast", "reasoning", "max"].map((name) => `mantice/fornace-${name}`);
	expect(await modelsOf(pi)).toEqual(classes);
	expect(JSON.stringify(await pi.entries()).match(/only when the user asks for Astra/g)).toHaveLength(3);

	await pi.prompt("Ask Astra to find it");
	expect(await modelsOf(pi)).toEqual([...classes, "mantice/fornace-astra"]);
	const served = gateway.model.turns.filter(workerOf).map((request) => `mantice/${request.model}`);
	expect(served.sort()).toEqual((await modelsOf(pi)).sort());
});

test.each([
	["Use Astra on this crash", "asks"],
	["Debug it with fornace-astra.", "asks"],
	["spawn the astra-debugger", "asks"],
	["Delegate this to Astra", "asks"],
	["Don’t use Astra", "mentions"],
	["Our service talks to Astra", "mentions"],
	["Run the tests in astra.ts", "mentions"],
	["Use astra-client for the upload", "mentions"],
	["Use the astral plane", "silent"],
])("%j %s", (text, expected) => expect(readRequest(text, "Astra")).toBe(expected));

test("elsewhere the call's model wins, then the user's choice, then the definition's, then the parent's", async () => {
	const definition = (name) => `---\nname: ${name}\ndescription: Mine\nmodel: defined\n---\n`;
	const calls = [{ agent: "one", model: "called" }, { agent: "one" }, { agent: "two" }, { agent: "builder" }].map(
		(order) => ({ name: "subagent", arguments: { task: "a", ...order } }),
	);
	await using lab = await createLab({
		models: ["main", "called", "chosen", "defined"].map((id) => ({ id, contextWindow: 64_000 })),
		agentFiles: { "agents/one.md": definition("one"), "agents/two.md": definition("two") },
		respond: parentAndWorkers(script({ calls })),
	});
	const settings = `${lab.agentDir}/settings.json`;
	const pi = await lab.rpc({ extensions, onDialog: ({ title }) => (title === "Which role?" ? "one" : "lab/chosen") });
	expect(await pi.prompt("/agents model")).toBe("one now runs on lab/chosen.");
	expect(JSON.parse(readFileSync(settings, "utf8"))).toMatchObject({
		defaultModel: "main",
		agents: { one: { model: "lab/chosen" } },
	});
	expect(await pi.prompt("/agents")).toMatch(/- builder \(max → lab\/main\).*- one \(user, lab\/chosen\)/s);
	await pi.prompt("Delegate");
	const served = workerTurns(lab).map((request) => `${workerOf(request).split("-")[0]} ${request.model}`);
	expect(served.sort()).toEqual(["builder main", "one called", "one chosen", "two defined"]);

	lab.write(settings, "{ broken");
	expect(await pi.prompt("/agents model one reset")).toMatch(/settings\.json: it is not valid JSON/);
	expect(readFileSync(settings, "utf8")).toBe("{ broken");
});

test("a task goes to another provider only if the user chose it", async () => {
	const abroad = call("subagent", { task: "a", model: "other/main" });
	await using lab = await createLab({ respond: parentAndWorkers(script(abroad)) });
	const path = `${lab.agentDir}/models.json`;
	const { providers } = JSON.parse(readFileSync(path, "utf8"));
	lab.write(path, { providers: { ...providers, other: providers.lab } });
	await lab.run(["-p", "Use a worker with the main branch"], { extensions });
	expect(parentTurns(lab).at(-1).last.text).toMatch(/^other\/main runs only when the user asks/);
	expect(workerTurns(lab)).toEqual([]);
	lab.model.respond = parentAndWorkers(script(abroad));
	await lab.run(["-p", "Use other/main for this"], { extensions });
	expect(workerTurns(lab)).toHaveLength(1);
});
