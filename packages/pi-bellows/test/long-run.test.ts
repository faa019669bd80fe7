import { createLab, HELPER, prefixBreaks, REPOSITORY, script, toolTurns } from "@pi-bellows/testkit";
import { describe, expect, test } from "vitest";

const extensions = [REPOSITORY, HELPER];

function expectUnbrokenRun(model, compactions) {
	expect(model.rejections).toEqual([]);
	expect(model.summaries).toEqual([]);
	expect(model.turns).toHaveLength(61);
	const breaks = prefixBreaks(model.turns);
	expect(breaks.length).toBeGreaterThanOrEqual(2);
	expect(breaks).toHaveLength(compactions);
	for (const index of breaks) {
		const { tokens, messages, text } = model.turns[index];
		expect(tokens).toBeLessThan(0.6 * 44_800);
		expect(messages.filter(({ role }) => role === "tool").length).toBeGreaterThan(3);
		expect(text).toContain("Do the sixty steps");
	}
	expect(Math.max(...model.turns.map(({ tokens }) => tokens))).toBeLessThan(44_800);
}

describe("one prompt of 60 tool turns crosses the limit and finishes", () => {
	test.each(["openai-completions", "anthropic-messages"])("in RPC mode, over %s", async (api) => {
		const models = [{ id: "main", contextWindow: 64_000, api }];
		await using lab = await createLab({ models, respond: script(...toolTurns(60, 2000), "finished") });
		lab.write(`${lab.agentDir}/pi-bellows.json`, { notes: "off" });
		const pi = await lab.rpc({ extensions });
		expect(await pi.prompt("Do the sixty steps")).toBe("finished");
		const compactions = await pi.compactions();
		expectUnbrokenRun(lab.model, compactions.length);
		expect(pi.errors).toEqual([]);
		expect(pi.events.filter(({ type }) => type === "agent_settled")).toEqual([
			{ type: "agent_settled", aborted: false },
		]);
		expect(pi.notices).toEqual(compactions.map(() => expect.stringMatching(/^Compacted \d+ messages .*auto-trigger/)));
	});

	test.each([[[]], [["--no-session"]]])("in print mode %j", async (args) => {
		await using lab = await createLab({ respond: script(...toolTurns(60, 2000), "finished") });
		const exit = await lab.run(["-p", "Do the sixty steps"], { extensions, args });
		expect(exit).toEqual({ code: 0, stdout: "finished\n", stderr: "" });
		expectUnbrokenRun(lab.model, new Set(lab.model.turns.map(({ messages }) => messages[0].text)).size - 1);
	});

	test("in JSON mode", async () => {
		await using lab = await createLab({ respond: script(...toolTurns(60, 2000), "finished") });
		const { code, stdout } = await lab.run(["--mode", "json", "Do the sixty steps"], { extensions });
		const events = stdout.trim().split("\n").map(JSON.parse);
		expect(code).toBe(0);
		expectUnbrokenRun(lab.model, events.filter(({ entry }) => entry?.type === "compaction").length);
	});
});
