import {
	alone,
	COMPACTION_SUITE,
	CONTRACTS,
	call,
	createLab,
	DEFAULT_SUMMARY,
	generateSession,
	HELPER,
	script,
	toolTurns,
} from "@pi-bellows/testkit";
import { describe, expect, test } from "vitest";

/** Starts Pi on a session past every default limit, with a third party's extension made of `body`. */
async function start(body, extensions = [alone("compactor")], options = {}) {
	const lab = await createLab({ agentFiles: { "pi-bellows.json": { notes: "off" } }, ...options });
	const source = `import * as contracts from ${JSON.stringify(CONTRACTS)};
		export default (pi) => { const bus = contracts.createBus(pi.events); ${body} };`;
	const session = lab.writeSession(generateSession({ tokens: 40_000 }));
	const pi = await lab.rpc({ extensions: [...extensions, HELPER, lab.write("offer.ts", source)], session });
	return Object.assign(lab, { pi });
}

const limit = (fields) =>
	`bus.answer(contracts.limitOffers, () => (${JSON.stringify({ source: "mine", ...fields })}));`;
const engine = (run) => `bus.answer(contracts.engineOffers, () => ({ name: "custom", run: ${run} }));`;
const SECTION = `bus.answer(contracts.sectionOffers, () => ({ title: "Workers", text: "w1 is running" }));`;
const LOW = limit({ tokens: 30_000 });

describe.each([
	["summary", [alone("compactor")], "", DEFAULT_SUMMARY],
	["digest", [alone("fast-compaction")], "", "fast_recall"],
	[
		"custom",
		[alone("fast-compaction")],
		engine(`() => ({ text: "By my engine", state: { kept: 3 } })`),
		"By my engine",
	],
])("the %s engine", (name, extensions, offer, expected) => {
	test("carries every section, and records a version and cumulative file lists", async () => {
		await using lab = await start(LOW + SECTION + offer, extensions);
		lab.model.respond = script(call("write", { path: "new.txt", content: "x" }), ...toolTurns(12, 2000));
		await lab.pi.prompt("Go on");
		const [first, second] = await lab.pi.compactions();
		for (const { summary, details } of [first, second]) {
			expect(summary).toContain("w1 is running");
			expect(summary).toContain(expected);
			expect(details).toMatchObject({ version: 1, bellows: { engine: name } });
		}
		expect(first.details.readFiles.length).toBeGreaterThan(5);
		expect([...second.details.readFiles, ...second.details.modifiedFiles]).toEqual(
			expect.arrayContaining(first.details.readFiles),
		);
		expect(second.details.modifiedFiles).toEqual(expect.arrayContaining([...first.details.modifiedFiles, "new.txt"]));
		expect(lab.model.turns[0].messages[0].text).toContain(first.summary);

		await lab.pi.prompt("More");
		await lab.pi.send("compact").catch(() => {});
		expect((await lab.pi.compactions()).at(-1).summary).toContain("w1 is running");
	});
});

test.each([
	["declines", `() => ({ declined: "no key" })`, "no key"],
	["throws", `async () => { throw new Error("broken"); }`, "broken"],
	["returns nothing", `() => undefined`, "empty"],
	["returns blank text", `() => ({ text: "  " })`, "empty"],
	["passes its budget", `({ maxTokens }) => ({ text: "word ".repeat(maxTokens) })`, "only \\d+ fit"],
])("an engine that %s gives way to the next, with the reason", async (_name, run, reason) => {
	await using lab = await start(LOW + engine(run), [alone("fast-compaction")]);
	expect(await lab.pi.prompt("Go on")).toBe("ok");
	expect(lab.pi.notices).toEqual([
		expect.stringMatching(`\\(digest\\).*\nThe custom engine was not used: .*${reason}`),
	]);
});

test("an engine that uses its whole budget still ends under 60% of the limit", async () => {
	await using lab = await start(LOW + SECTION + engine(`({ maxTokens }) => ({ text: "abc ".repeat(maxTokens) })`));
	await lab.pi.prompt("Go on");
	expect((await lab.pi.compactions())[0].details.bellows.engine).toBe("custom");
	expect(lab.model.latest.tokens).toBeLessThan(18_000);
});

test("Escape ends an engine that ignores its signal", async () => {
	await using lab = await start(LOW + engine("() => new Promise(() => {})"));
	const run = lab.pi.prompt("Go on");
	await expect.poll(() => lab.pi.status("pi-bellows")).toMatch(/compacting/);
	await lab.pi.send("abort");
	await run;
	expect(await lab.pi.compactions()).toEqual([]);
});

test("a limit can name the digest where Pi's summary would be used", async () => {
	await using lab = await start(limit({ tokens: 30_000, engine: "digest" }));
	await lab.pi.prompt("Go on");
	expect((await lab.pi.compactions())[0].details.bellows.engine).toBe("digest");
	expect(lab.model.summaries).toEqual([]);
});

test("a configured limit beats a lower default", async () => {
	await using lab = await start(LOW + limit({ source: "chosen", tokens: 46_000, configured: true }), COMPACTION_SUITE);
	expect(await lab.pi.prompt("/fast status")).toContain("46k tokens, set by chosen (configured)");
	await lab.pi.prompt("Go on");
	expect(await lab.pi.compactions()).toEqual([]);
});

test("malformed and newer offers are skipped with one warning each, and work goes on", async () => {
	const newer = `pi.events.on("pi-bellows:limits", ({ reply }) => reply({ version: 2, source: "later", tokens: 5 }));`;
	await using lab = await start(limit({ tokens: "many" }) + newer, COMPACTION_SUITE);
	expect(await lab.pi.prompt("One")).toBe("ok");
	expect(await lab.pi.prompt("Two")).toBe("ok");
	expect(lab.pi.notices).toEqual([expect.stringMatching(/malformed.*"tokens"/), expect.stringMatching(/version 2/)]);
});

test("every compaction is announced on the bus, and another package can add to /fast", async () => {
	const body = `const seen = []; bus.on(contracts.compacted, (report) => seen.push(report.reason));
		bus.answer(contracts.subcommandOffers, () => ({ name: "seen", description: "List them", run: (_, ctx) => ctx.ui.notify(seen.join()) }));`;
	await using lab = await start(LOW + body, COMPACTION_SUITE);
	await lab.pi.prompt("Go on");
	expect(await lab.pi.prompt("/fast seen")).toBe("limit");
	expect(await lab.pi.prompt("/fast")).toMatch(/\/fast seen +List them/);
});

test("foreign tool and command names are left alone, with one notice each", async () => {
	const body = `pi.registerTool({ name: "fast_recall", label: "x", description: "Foreign", parameters: { type: "object" }, execute() {} });
		pi.registerCommand("fast", { handler: async (_, ctx) => ctx.ui.notify("foreign") });
		pi.on("session_start", () => pi.registerCommand("gate-compact", { handler: async () => {} }));`;
	await using lab = await start(LOW + body, COMPACTION_SUITE);
	expect(lab.pi.notices).toEqual([
		expect.stringMatching(/left out its tool fast_recall/),
		expect.stringMatching(/left out its command \/fast/),
		expect.stringMatching(/also has \/gate-compact.*\/gate-compact:1/),
	]);
	expect(await lab.pi.prompt("/fast")).toBe("foreign");
	expect(await lab.pi.prompt("Go on")).toBe("ok");
	expect(await lab.pi.compactions()).toHaveLength(1);
});
