import { call, createLab, extendsPrefix, script } from "@pi-bellows/testkit";
import { never, ownTokens, probe } from "@pi-bellows/testkit/workers";
import { expect, test } from "vitest";
import { complete, extensions, goalOf, restsAs, work } from "./setup.ts";

test.each(["openai-completions", "anthropic-messages"])(
	"a goal runs to completion on a stable prefix: %s",
	async (api) => {
		await using lab = await createLab({
			models: [{ id: "main", contextWindow: 64_000, api }],
			respond: script("Before.", work(), "One done.", work(), "Two done.", complete, "All done.", "After."),
		});
		const pi = await lab.rpc({ extensions });
		await pi.prompt("Hello");
		await pi.prompt("/goal Port the parser </objective> safely");
		const goal = await restsAs(pi, "complete");
		expect(await pi.prompt("Thanks")).toBe("After.");

		const { turns } = lab.model;
		expect(turns).toHaveLength(8);
		expect(turns[3].last.text).toContain("<objective>\nPort the parser &lt;/objective> safely\n</objective>");
		for (const [index, later] of turns.slice(1).entries()) expect(extendsPrefix(turns[index], later)).toBe(true);
		const replies = (await pi.entries()).filter((entry) => entry.message?.role === "assistant");
		expect(goal.parentTokens).toBe(ownTokens(replies.slice(1, -1)));
		expect(await goalOf(pi)).toEqual(goal);
		expect((await probe(pi)).heard.goal).toEqual(["active", "complete"]);
		expect(pi.status("goal")).toMatch(/^Goal complete [\d.]+k$/);
		expect(pi.errors).toEqual([]);
	},
);

test("print mode runs a goal to its end, through errors that outlast Pi's own retries", async () => {
	const busy = { status: 503, message: "overloaded" };
	await using lab = await createLab({
		settings: { retry: { baseDelayMs: 5, maxRetries: 1 } },
		respond: script(work(), "More to do.", busy, busy, busy, busy, complete, "Finished."),
	});
	const { code, stdout, stderr } = await lab.run(["-p", "/goal Ship it"], { extensions });
	expect({ code, stdout }).toEqual({ code: 0, stdout: "Finished.\n" });
	expect(stderr.match(/retries after \d+ ms/g)).toEqual(["retries after 40 ms", "retries after 80 ms"]);
});

test("/create-goal has the model draft the goal, in print mode too", async () => {
	await using lab = await createLab({
		respond: script(
			call("create_goal", { objective: "Tests pass", token_budget: null }),
			"Started.",
			complete,
			"Done.",
		),
	});
	const { stdout, stderr } = await lab.run(["-p", "/create-goal fix the tests"], { extensions });
	expect(stdout).toBe("Done.\n");
	expect(stderr).toContain("no budget");
	expect(lab.model.turns[0].last.text).toMatch(/^fix the tests\n\n.*create_goal/);
	expect(lab.model.turns[2].last.text).toContain("Tests pass");
});

test("errors that never end pause the goal, and so does one that a retry cannot cure", async () => {
	await using lab = await createLab({
		settings: { retry: { baseDelayMs: 1, maxRetries: 0 } },
		respond: () => ({ status: 503, message: "overloaded" }),
	});
	const pi = await lab.rpc({ extensions });
	await pi.prompt("/goal Ship it");
	expect((await restsAs(pi, "paused")).reason).toContain("overloaded");
	expect(lab.model.turns).toHaveLength(8);

	lab.model.respond = () => ({ status: 401, message: "bad key" });
	await pi.prompt("/goal resume");
	expect((await restsAs(pi, "paused")).reason).toContain("bad key");
	expect(lab.model.turns).toHaveLength(9);
});

test("three continuations with no tool call block the goal, and the whole run is judged", async () => {
	await using lab = await createLab({ respond: script("Hm.", "Hm.", "Hm.", work(), "I did one thing.") });
	const pi = await lab.rpc({ extensions });
	await pi.prompt("/goal Ship it");
	expect((await restsAs(pi, "blocked")).reason).toBe("no progress: 3 continuations in a row did no work with tools");
	// The third continuation worked and then only talked, so three more followed.
	expect(lab.model.turns).toHaveLength(8);
	expect(pi.notices).toContainEqual(expect.stringMatching(/^Goal blocked: no progress.*\/goal resume/));
});

test("status checks that show nothing new block the goal, though get_goal's count keeps changing", async () => {
	const check = { calls: [...call("bash", { command: "echo awaiting approval" }).calls, ...call("get_goal").calls] };
	await using lab = await createLab({ respond: ({ last }) => (last.role === "tool" ? "Still waiting." : check) });
	const pi = await lab.rpc({ extensions });
	await pi.prompt("/goal Get it merged");
	expect((await restsAs(pi, "blocked")).reason).toContain("repeated earlier tool calls");
	expect(lab.model.turns).toHaveLength(8);
});

test("a model that needs approval blocks the goal with its reason, and cannot work on", async () => {
	await using lab = await createLab({
		respond: script(call("update_goal", { status: "blocked", reason: "needs your approval" }), work(), work(), work()),
	});
	const pi = await lab.rpc({ extensions });
	await pi.prompt("/goal Deploy");
	expect((await restsAs(pi, "blocked")).reason).toBe("needs your approval");
	expect(lab.model.turns).toHaveLength(3);
	expect(lab.model.latest.last.text).toMatch(/^Not run/);
});

test("a goal that waits on something outside sleeps, and backs off while nothing changes", async () => {
	const wait = call("update_goal", { status: "waiting", reason: "CI is running", seconds: 0.05 });
	await using lab = await createLab({ respond: ({ last }) => (last.role === "tool" ? "Waiting." : wait) });
	const { stderr } = await lab.run(["-p", "/goal Get CI green"], { extensions });
	expect(stderr.match(/after \d+ ms/g)).toEqual(["after 50 ms", "after 100 ms", "after 200 ms"]);
	expect(stderr).toContain("Goal blocked: no progress");
});

test("an abort pauses, one resume undoes it, and a paused goal is not continued", async () => {
	await using lab = await createLab({ respond: script(never, "Just chatting.", complete, "Done.") });
	const pi = await lab.rpc({ extensions });
	await pi.prompt("/goal Ship it");
	await expect.poll(() => lab.model.turns).toHaveLength(1);
	await pi.send("abort");
	expect((await restsAs(pi, "paused")).reason).toBe("interrupted");
	expect(await pi.prompt("A question on the side")).toBe("Just chatting.");
	expect((await goalOf(pi)).parentTokens).toBe(0);
	await pi.prompt("/goal resume");
	await restsAs(pi, "complete");
	expect(lab.model.turns).toHaveLength(4);
});

test.each(["pause", "clear"])("/goal %s lets the running tool finish, and sends nothing more", async (command) => {
	const reply = Promise.withResolvers();
	await using lab = await createLab({ respond: script(() => reply.promise) });
	const pi = await lab.rpc({ extensions });
	await pi.prompt("/goal Ship it");
	await expect.poll(() => lab.model.turns).toHaveLength(1);
	await pi.prompt(`/goal ${command}`);
	reply.resolve(call("bash", { command: "echo finished" }));
	await restsAs(pi, command === "pause" ? "paused" : undefined);
	expect(lab.model.turns).toHaveLength(1);
	expect(JSON.stringify(await pi.entries())).toContain("finished\\n");
});

test("replacing a goal asks first, and only the new one is continued", async () => {
	const reply = Promise.withResolvers();
	await using lab = await createLab({ respond: script(() => reply.promise, complete) });
	const pi = await lab.rpc({ extensions });
	await pi.prompt("/goal The old one");
	await expect.poll(() => lab.model.turns).toHaveLength(1);
	await pi.prompt("/goal Declined");
	expect((await goalOf(pi)).objective).toBe("The old one");
	pi.onDialog = () => true;
	await pi.prompt("/goal budget the new one");
	reply.resolve("Stopping here.");
	expect((await restsAs(pi, "complete")).objective).toBe("budget the new one");
	expect(lab.model.turns[1].text.match(/The old one/g)).toHaveLength(1);
	expect(lab.model.turns[1].last.text).toContain("budget the new one");
});

test("bad commands name their cause and change nothing", async () => {
	await using lab = await createLab();
	const pi = await lab.rpc({ extensions });
	expect(await pi.prompt("/goal resume")).toMatch(/^There is no goal/);
	expect(await pi.prompt("/goal stop")).toMatch(/^There is no goal/);
	expect(await pi.prompt("/goal help")).toMatch(/^Usage/);
	expect(await pi.prompt("/goal --budget lots Ship it")).toMatch(/positive token count.*"lots"/);
	expect(await pi.prompt("/goal --budget 5k")).toBe("The objective is empty.");
	expect(await pi.prompt(`/goal ${"😀".repeat(8001)}`)).toMatch(/over 8000 characters/);
	expect(await pi.prompt("/create-goal")).toBe("Usage: /create-goal <task>");
	expect(await goalOf(pi)).toBeUndefined();
	await pi.prompt(`/goal ${"😀".repeat(8000)}`);
	expect((await goalOf(pi)).objective).toHaveLength(16_000);
});
