import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { call, createLab, SessionBuilder, script } from "@pi-bellows/testkit";
import { never, ownTokens } from "@pi-bellows/testkit/workers";
import { expect, test } from "vitest";
import { complete, extensions, goalOf, restsAs, work } from "./setup.ts";

/** The session file of a Pi that was killed in the middle of a goal. */
async function killedMidGoal(lab) {
	lab.model.respond = script(work(), never);
	const pi = await lab.rpc({ extensions });
	await pi.prompt("/goal --budget 1M Ship it");
	await expect.poll(() => lab.model.turns).toHaveLength(2);
	const session = await pi.sessionFile();
	await pi.kill();
	lab.model.respond = script(complete, "Done.");
	return session;
}

const question = (pi) => pi.waitFor(({ method }) => method === "confirm");

test("after a crash it asks before going on, and has lost no spend, though the file is torn and has CRLFs", async () => {
	await using lab = await createLab();
	const session = await killedMidGoal(lab);
	writeFileSync(session, readFileSync(session, "utf8").replaceAll("\n", "\r\n\r\n"));
	appendFileSync(session, '{"type":"custom","customType":"pi-bellows:goal-sta');

	const declining = await lab.rpc({ extensions, session });
	expect((await question(declining)).message).toMatch(/^Ship it\n[\d,]+ of 1,000,000 tokens used/);
	expect(await goalOf(declining)).toMatchObject({ status: "paused", reason: "Pi restarted" });
	await declining.close();
	expect(lab.model.turns).toHaveLength(2);

	const pi = await lab.rpc({ extensions, session, onDialog: () => true });
	expect((await restsAs(pi, "complete")).parentTokens).toBe(ownTokens(await pi.entries()));
	expect(pi.errors).toEqual([]);
});

test.each(["/goal resume", "Go on"])("print mode cannot ask, and takes up the goal at %j", async (prompt) => {
	await using lab = await createLab();
	const session = await killedMidGoal(lab);
	lab.model.respond = script("Where was I?", complete, "Done.");
	expect((await lab.run(["-p", prompt], { extensions, session })).stdout).toBe("Done.\n");
});

test("a fork asks first, and one that cannot ask does not inherit the loop", async () => {
	await using lab = await createLab();
	const session = await killedMidGoal(lab);
	lab.model.respond = script("A side task is done.");
	const { stdout, stderr } = await lab.run(["--fork", session, "-p", "Do a side task"], { extensions });
	expect(stdout).toBe("A side task is done.\n");
	expect(stderr).toContain("Goal paused: the session was forked");

	const pi = await lab.rpc({ extensions, args: ["--fork", session] });
	await question(pi);
	expect(await goalOf(pi)).toMatchObject({ status: "paused", reason: "the session was forked" });
	expect(lab.model.turns).toHaveLength(3);
	await pi.send("new_session");
	expect(await goalOf(pi)).toBeUndefined();
});

test("a waiting goal goes on after a reload, unasked", async () => {
	const wait = call("update_goal", { status: "waiting", seconds: 3600 });
	await using lab = await createLab({ respond: script(wait, "Waiting.", complete, "Done.") });
	const pi = await lab.rpc({ extensions });
	await pi.prompt("/goal Ship it");
	expect((await restsAs(pi, "waiting")).reason).toBe("something outside is running (looks again after 1 h 0 min)");
	await pi.prompt("/probe-reload");
	await restsAs(pi, "complete");
	expect(pi.events.filter(({ method }) => method === "confirm")).toEqual([]);
});

test("an unfinished pi-codex-goal goal is taken over once, paused, with its budget and spend", async () => {
	const builder = new SessionBuilder();
	const add = (data) => builder.add({ type: "custom", customType: "pi-codex-goal", data: { version: 1, ...data } });
	const used = (tokensUsed) => ({ tokensUsed, activeSeconds: tokensUsed / 1000 });
	const goal = (goalId, objective) => ({ goalId, objective, status: "active", tokenBudget: 600_000, usage: used(0) });
	builder.user("Hello");
	add({ kind: "set", goal: goal("a", "An earlier goal") });
	add({ kind: "clear" });
	add({ kind: "set", goal: goal("b", "Port the parser") });
	builder.assistant("Working.");
	add({ kind: "usage", goalId: "b", usage: used(120_000) });
	add({ kind: "usage", goalId: "b", usage: used(5) });
	add({ kind: "usage", goalId: "a", usage: used(500_000) });
	add({ kind: "usage", goalId: "b" });
	await using lab = await createLab();
	const pi = await lab.rpc({ extensions, session: lab.writeSession(builder.entries) });

	expect(await goalOf(pi)).toMatchObject({
		objective: "Port the parser",
		status: "paused",
		budget: 600_000,
		parentTokens: 120_000,
		activeSeconds: 120,
	});
	expect(pi.notices.slice(0, 2)).toEqual([
		"Skipped a pi-codex-goal entry that could not be read.",
		"Goal paused: taken over from pi-codex-goal. /goal resume continues it.",
	]);
	await pi.prompt("/goal clear");
	await pi.prompt("/probe-reload");
	expect(await goalOf(pi)).toBeUndefined();
	expect(lab.model.requests).toEqual([]);
});
