import { call, createLab, script } from "@pi-bellows/testkit";
import { never, parentAndWorkers, parentTurns, spawnAll, taskOf, workerProcesses } from "@pi-bellows/testkit/workers";
import { expect, test } from "vitest";
import { withGoals as extensions, heldReplies } from "./setup.ts";

test("the terminal shows each task and ending, and one Escape pauses a goal that waits or works", async () => {
	const held = heldReplies();
	held.give("map the lexer", `First \x1b[2Jline\n${"more\n".repeat(30)}Last line`);
	held.give("fix the parser", { status: 400, message: "broken" });
	const tasks = [{ agent: "scout", task: "map the lexer" }, { task: "fix the parser" }];
	const parent = script(call("subagent", { tasks }), spawnAll("check it"), "Waiting.", never, "Waiting again.");
	await using lab = await createLab({
		respond: parentAndWorkers(
			(request) =>
				parent(request) ?? (request.last.role === "tool" ? "Done." : call("update_goal", { status: "complete" })),
			(request) => held.wait(taskOf(request)),
		),
	});
	const terminal = await lab.tui({ extensions, rows: 90 });
	terminal.submit("/goal --budget 1M Port the parser");
	const screen = await terminal.waitFor(/Escape pauses\..*Goal waiting [\d.]+k\/1M Workers: 1 running/s);
	expect(screen).toMatch(/Goal Port the parser.*subagent in parallel\n scout map the lexer\n worker fix the parser\n/s);
	expect(screen).toMatch(/scout-1 completed.*\n \| First line\n(?: \| more\n){2}\n worker-2 failed: .*broken/);
	expect(screen).toContain("29 more lines, ctrl+o to expand");

	terminal.press("Escape");
	await terminal.waitFor(/Goal paused [\d.]+k/);
	terminal.submit("/goal resume");
	await expect.poll(() => parentTurns(lab)).toHaveLength(4);
	await terminal.waitFor(/Goal active [\d.]+k/);
	terminal.press("Escape");
	await terminal.waitFor(/Goal paused [\d.]+k/);
	terminal.submit("/goal resume");
	await terminal.waitFor(/Waiting again\..*Escape pauses/s);
	terminal.submit("/reload");
	expect(await terminal.waitFor(/Reloaded.*Escape pauses/s)).toMatch(/Goal Port the parser.*subagent in parallel/s);
	expect(parentTurns(lab)).toHaveLength(5);
	held.give("check it");
	await terminal.waitFor(/Worker results\n worker-3 completed.*\n \| Done: check it.*Goal complete/s);
	terminal.press("C-o");
	await terminal.waitFor("| Last line");
	terminal.press("C-d");
	await expect.poll(() => workerProcesses(lab)).toEqual([]);
});
