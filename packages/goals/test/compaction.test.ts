import { COMPACTION_SUITE, call, createLab, HELPER, script, toolTurns } from "@pi-bellows/testkit";
import { never, ownTokens, readSession } from "@pi-bellows/testkit/workers";
import { expect, test } from "vitest";
import { complete, extensions, restsAs } from "./setup.ts";

const OBJECTIVE = "<objective>\nPort the parser\n</objective>";
const alone = [...extensions, HELPER];
const withSuite = [...COMPACTION_SUITE, ...alone];

test.each([
	["the suite's", withSuite],
	["Pi's own", alone],
])("in print mode, a goal outlasts %s compactions and pays for their summaries", async (_, extensions) => {
	const steps = [...toolTurns(24, 4000), "Half is done.", ...toolTurns(6, 4100), complete, "Done."];
	await using lab = await createLab({
		respond: script(...steps),
		agentFiles: { "pi-bellows.json": { notes: "always" } },
	});
	const session = lab.writeSession([]);
	const { stdout } = await lab.run(["-p", "/goal Port the parser"], { extensions, session });

	expect(stdout).toBe("Done.\n");
	expect(lab.model.turns).toHaveLength(steps.length);
	expect(lab.model.rejections).toEqual([]);
	expect(lab.model.turns.filter(({ text }) => !text.includes("Port the parser"))).toEqual([]);
	const entries = readSession(session);
	expect(entries.filter(({ type }) => type === "compaction").length).toBeGreaterThanOrEqual(2);
	expect(ownTokens(entries.filter(({ type }) => type !== "message"))).toBeGreaterThan(0);
	const { stderr } = await lab.run(["-p", "/goal"], { extensions, session });
	expect(stderr).toContain(`\n${ownTokens(entries).toLocaleString("en-US")} tokens used`);
});

test("one result that crosses both the suite's limit and Pi's gives one compaction, and the goal goes on", async () => {
	const steps = [...toolTurns(9, 4000), call("emit", { tokens: 12_000 }), "Read it.", complete, "Done."];
	await using lab = await createLab({ respond: script(...steps), agentFiles: { "pi-bellows.json": { notes: "off" } } });
	const pi = await lab.rpc({ extensions: withSuite });
	await pi.prompt("/goal Port the parser");
	await restsAs(pi, "complete");

	const [compaction, ...others] = await pi.compactions();
	expect(others).toEqual([]);
	expect(compaction.tokensBefore).toBeGreaterThan(64_000 - 16_384);
	expect(lab.model.turns[10].messages[0].text).toContain(OBJECTIVE);
	expect(pi.events.filter(({ type }) => type === "agent_settled")).toEqual([{ type: "agent_settled", aborted: false }]);
	expect(pi.errors).toEqual([]);
});

test("the longest objective comes whole through a compaction", async () => {
	const objective = Array.from({ length: 500 }, (_, index) => `Check item ${index}.`)
		.join(" ")
		.slice(0, 7999);
	await using lab = await createLab({
		models: [{ id: "main", contextWindow: 128_000 }],
		respond: script(...toolTurns(12, 10_000), complete),
	});
	const pi = await lab.rpc({ extensions: withSuite });
	await pi.prompt(`/goal ${objective}`);
	await restsAs(pi, "complete");
	expect((await pi.compactions())[0].summary).toContain(objective.trim());
});

test("neither a refusal for size nor /compact pauses a goal", async () => {
	const refusal = { status: 400, message: "prompt is too long: 41000 tokens > 40000 maximum" };
	await using lab = await createLab({
		respond: script(...toolTurns(8, 4000), refusal, ...toolTurns(4, 4100), never, complete, "Done."),
		settings: { compaction: { keepRecentTokens: 4000 } },
		agentFiles: { "pi-bellows.json": { notes: "off" } },
	});
	const pi = await lab.rpc({ extensions: withSuite });
	await pi.prompt("/goal Port the parser");
	await expect.poll(() => lab.model.turns).toHaveLength(14);
	await pi.send("compact");
	await restsAs(pi, "complete");
	expect(pi.notices.filter((notice) => notice.startsWith("Goal paused"))).toEqual([]);
});
