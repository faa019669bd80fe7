import { existsSync } from "node:fs";
import { call, createLab, prefixBreaks, script } from "@pi-bellows/testkit";
import { ownTokens } from "@pi-bellows/testkit/workers";
import { expect, test } from "vitest";
import { complete, extensions, goalOf, restsAs, work } from "./setup.ts";

const usage = { input: 900, output: 100, cacheRead: 4000 };
const say = (text) => ({ text, usage });

test("a spent budget gets one wrap-up, and is raised in place", async () => {
	await using lab = await createLab({
		respond: script(work(usage), work(usage), say("Half is done."), { ...complete, usage }, say("All done.")),
	});
	const pi = await lab.rpc({ extensions });
	await pi.prompt("/goal --budget 1.5k Ship it");
	const spent = await restsAs(pi, "outOfBudget");
	expect(spent).toMatchObject({ budget: 1500, parentTokens: 3000, cacheTokens: 12_000 });
	expect(lab.model.turns).toHaveLength(3);
	expect(lab.model.latest.last.text).toMatch(/^The goal's budget has run out \(2,000 of 1,500/);
	expect(await pi.prompt("/goal")).toMatch(/out of budget.*Ship it.*3,000 of 1,500.*12,000 cache tokens, \$0\.02/s);
	expect(await pi.prompt("/goal resume")).toContain("/goal budget N raises");
	expect(await pi.prompt("/goal budget 0")).toContain("positive token count");
	await pi.prompt("/goal budget 2,999");
	expect(lab.model.turns).toHaveLength(3);

	await pi.prompt("/goal budget 10k");
	expect(await restsAs(pi, "complete")).toMatchObject({ id: spent.id, budget: 10_000, parentTokens: 5000 });
	expect(prefixBreaks(lab.model.turns)).toEqual([]);
	expect(pi.errors).toEqual([]);
});

test("a budget that a closing reply crosses is wrapped up too, in print mode", async () => {
	await using lab = await createLab({ respond: script(say("Thinking."), say("Nothing is done yet.")) });
	const { stdout, stderr } = await lab.run(["-p", "/goal --budget 1 Ship it"], { extensions });
	expect(stdout).toBe("Nothing is done yet.\n");
	expect(stderr).toContain("Goal out of budget. 1,000 of 1 tokens used");
	expect(lab.model.turns).toHaveLength(2);
});

test("the model cannot get a new budget, and runs no tool once it is spent", async () => {
	const fresh = { ...call("create_goal", { objective: "Again", token_budget: 1e9, replace_existing: true }), usage };
	const touch = call("bash", { command: "touch overrun" });
	await using lab = await createLab({
		respond: script(fresh, work(usage), touch, touch, complete, fresh, "I cannot."),
	});
	const pi = await lab.rpc({ extensions });
	await pi.prompt("/goal --budget 2000 Ship it");
	const { id } = await restsAs(pi, "outOfBudget");
	expect(lab.model.turns[1].last.text).toContain("Only the user can replace it");
	expect(lab.model.turns).toHaveLength(4);
	expect(existsSync(`${lab.cwd}/overrun`)).toBe(false);

	await pi.prompt("Where are we?");
	expect(lab.model.latest.last.text).toBe("A new goal needs a new request from the user.");
	expect(await goalOf(pi)).toMatchObject({ id, budget: 2000 });
});

test("a budget that the model invents is shown, and the user can remove it", async () => {
	const create = call("create_goal", { objective: "Tests pass", token_budget: 1 });
	await using lab = await createLab({ respond: script(create, work(), "I ran out.", complete, "Done.") });
	const pi = await lab.rpc({ extensions });
	await pi.prompt("Make it a goal that the tests pass");
	await restsAs(pi, "outOfBudget");
	expect(pi.notices[0]).toMatch(/a token budget of 1\..*\/goal budget none removes it/);
	expect(pi.status("goal")).toMatch(/\/1$/);
	await pi.prompt("/goal budget none");
	expect((await restsAs(pi, "complete")).budget).toBeUndefined();
});

test("a loop on a failing stop tool pauses at 50M tokens, nearly all cached, until the user resumes", async () => {
	const broken = { ...call("update_goal", { status: "done" }), usage: { input: 90, output: 10, cacheRead: 9_999_900 } };
	await using lab = await createLab({ models: [{ id: "main", contextWindow: 1e9 }], respond: () => broken });
	const pi = await lab.rpc({ extensions });
	await pi.prompt("/goal --budget 1M Ship it");
	expect(await restsAs(pi, "paused")).toMatchObject({
		parentTokens: 500,
		reason: "it has spent 50M tokens, cache included",
	});
	expect(lab.model.turns).toHaveLength(5);

	await pi.prompt("/goal resume");
	expect((await restsAs(pi, "paused")).reason).toContain("100M");
	expect(lab.model.turns).toHaveLength(10);
});

test("/tree refunds nothing, and brings back no older budget", async () => {
	const blocked = call("update_goal", { status: "blocked" });
	await using lab = await createLab({ respond: script(work(), "One.", work(), blocked, "Stuck.", complete, "Done.") });
	const pi = await lab.rpc({ extensions });
	await pi.prompt("/goal --budget 9M Ship it");
	const { parentTokens } = await restsAs(pi, "blocked");
	await pi.prompt("/goal budget 1M");
	const early = (await pi.entries()).find((entry) => entry.message?.role === "toolResult");
	await pi.prompt(`/probe-tree ${early.id}`);
	expect(await goalOf(pi)).toMatchObject({ status: "paused", parentTokens, budget: 1e6 });
	expect(lab.model.turns).toHaveLength(5);

	await pi.prompt("/goal resume");
	const done = await restsAs(pi, "complete");
	expect(done.parentTokens).toBe(ownTokens(await pi.entries()));
	await pi.prompt("/probe-reload");
	expect(await goalOf(pi)).toEqual(done);
});
