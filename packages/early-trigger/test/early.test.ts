import { alone, COMPACTION_SUITE, createLab, generateSession, HELPER, script, toolTurns } from "@pi-bellows/testkit";
import { expect, test } from "vitest";

const models = [
	{ id: "main", contextWindow: 1_000_000 },
	{ id: "edge", contextWindow: 400_000 },
];
const entries = generateSession({ tokens: 340_000 });
const ALONE = [alone("early-trigger"), HELPER];

test("a large window is compacted at 350K once the run has settled, with one notice", async () => {
	await using lab = await createLab({ models, respond: script("under", ...toolTurns(4, 12_000), "done") });
	const pi = await lab.rpc({ extensions: ALONE, session: lab.writeSession(entries) });
	expect(pi.status("early-compact")).toMatch(/^early 34\dk\/400k \(8\d%\)$/);
	await pi.prompt("First");
	expect(await pi.compactions()).toEqual([]);
	expect(await pi.prompt("Work")).toBe("done");
	expect(lab.model.turns.at(-2).tokens).toBeGreaterThan(350_000);
	expect(lab.model.requests.map(({ isSummary }) => isSummary)).toEqual([...Array(6).fill(false), true]);
	expect(pi.notices).toEqual([expect.stringMatching(/^Compacted .*Limit: early-trigger\.$/)]);
	expect(pi.status("early-compact")).toMatch(/^early [12]\dk\/400k \(\d%\)$/);
});

test("a window of 400K is left alone, and has no footer slot", async () => {
	await using lab = await createLab({ models, respond: script(...toolTurns(3, 12_000)) });
	const pi = await lab.rpc({ extensions: ALONE, session: lab.writeSession(entries) });
	await pi.send("set_model", { provider: "lab", modelId: "edge" });
	await pi.prompt("Work");
	expect(lab.model.latest.tokens).toBeGreaterThan(350_000);
	expect([await pi.compactions(), pi.status("early-compact")]).toEqual([[], undefined]);
});

test("the footer names a lower limit that wins", async () => {
	await using lab = await createLab({ models });
	const terminal = await lab.tui({ extensions: COMPACTION_SUITE });
	await terminal.waitFor(/early [\d.]+k\/400k \(0%\) · gate-trigger at 300k/);
});

test("Escape drops the summary of a settled run", async () => {
	await using lab = await createLab({ models });
	lab.model.respond = ({ isSummary }) =>
		isSummary ? new Promise(() => {}) : { text: "done", usage: { input: 360_000 } };
	const terminal = await lab.tui({
		extensions: ALONE,
		session: lab.writeSession(generateSession({ tokens: 100_000 })),
	});
	terminal.submit("Work");
	await terminal.waitFor("compacting (summary)");
	terminal.press("Escape");
	await expect.poll(() => lab.model.summaries[0]?.signal.aborted).toBe(true);
	expect(await terminal.waitFor((screen) => !screen.includes("compacting"))).not.toContain("Compacted");
});
