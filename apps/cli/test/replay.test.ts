import { linkSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import {
	COMPACTION_SUITE,
	createLab,
	generateSession,
	HELPER,
	REPOSITORY,
	SessionBuilder,
	script,
	sessionText,
	Terminal,
	toolTurns,
} from "@pi-bellows/testkit";
import { chatRow } from "@pi-bellows/testkit/mantice";
import { expect, test } from "vitest";
import { SUITE_TOKENS } from "../src/replay/suite.ts";
import { BELLOWS, bellows, bellowsJson } from "./bellows.ts";

const MINUTE = 60_000;
const replay = (lab, ...args) => bellowsJson(lab, ["replay", ...args]);

/** One prompt of 50 tool turns in real Pi. */
async function realRun(contextWindow, extensions = []) {
	const models = [{ id: "main", contextWindow }];
	const turns = script(...toolTurns(50, 2000), "finished");
	const respond = (request) => (request.isSummary ? "Summary. ".repeat(800) : turns(request));
	await using lab = await createLab({ models, respond, agentFiles: { "pi-bellows.json": { notes: "off" } } });
	const pi = await lab.rpc({ extensions: [...extensions, HELPER] });
	await pi.prompt("Do the fifty steps");
	const tokens = lab.model.turns.map((turn) => turn.tokens);
	return {
		entries: await pi.entries(),
		compactions: (await pi.compactions()).length,
		peakTokens: Math.max(...tokens),
		meanTokens: tokens.reduce((sum, count) => sum + count) / tokens.length,
	};
}

test("a replay foretells what real Pi does on a smaller window, with and without the suite", async () => {
	const [uncut, stock, suite] = [
		await realRun(400_000),
		await realRun(64_000),
		await realRun(64_000, COMPACTION_SUITE),
	];
	await using lab = await createLab();
	expect([uncut.compactions, stock.compactions > 1, suite.compactions > 1]).toEqual([0, true, true]);
	// A session that was compacted as it was recorded tells the same.
	for (const { entries } of [uncut, stock]) {
		const { total } = await replay(lab, lab.writeSession(entries), "--notes", "off");
		for (const [replayed, real] of [
			[total.stock, stock],
			[total.bellows, suite],
		]) {
			expect(replayed.compactions).toBe(real.compactions);
			expect(Math.abs(replayed.peakTokens / real.peakTokens - 1)).toBeLessThan(0.05);
			expect(Math.abs(replayed.meanTokens / real.meanTokens - 1)).toBeLessThan(0.05);
		}
	}
});

/** Requests of 100K, 110K and 120K tokens. The last follows a pause. */
function pausedSession(pause, model = "main") {
	const session = new SessionBuilder();
	for (const [index, timestamp] of [0, MINUTE, MINUTE + pause].entries()) {
		const cacheRead = index === 1 ? 100_000 : 0;
		const cacheWrite = 100_000 + index * 10_000 - cacheRead;
		const [read, write] = [cacheRead * 1e-6, cacheWrite * 1e-5];
		const cost = { input: 0, output: 0.05, cacheRead: read, cacheWrite: write, total: 0.05 + read + write };
		session.user("Go on. ".repeat(5000));
		session.assistant("Done.", { model, timestamp, usage: { input: 0, output: 1000, cacheRead, cacheWrite, cost } });
	}
	return session.entries;
}

test("the bill follows Pi's prices, the cache's expiry and Pi's cache warming", async () => {
	const config = { cost: { input: 30, output: 15, cacheRead: 0.3, cacheWrite: 37.5 }, promptCache: { short: 300 } };
	const models = [
		{ id: "main", contextWindow: 500_000 },
		{ id: "warmed", contextWindow: 500_000, config },
	];
	await using lab = await createLab({ models });
	const sessions = [[4 * MINUTE], [6 * MINUTE], [10 * MINUTE, "warmed"], [60 * MINUTE, "warmed"], [MINUTE, "retired"]];
	const report = await replay(lab, ...sessions.map((args) => lab.writeSession(pausedSession(...args))));
	const [cached, expired, warmed, abandoned, retired] = report.sessions.map(({ stock }) => stock.cost);
	const dollars = (newInput, cachedInput, output = 0.045) => ({
		newInput: expect.closeTo(newInput, 3),
		cachedInput: expect.closeTo(cachedInput, 3),
		output: expect.closeTo(output, 3),
		summaries: 0,
		total: expect.closeTo(newInput + cachedInput + output, 3),
	});
	expect(cached).toEqual(dollars(0.12 * 3.75, 0.21 * 0.3));
	expect(expired).toEqual(dollars(0.23 * 3.75, 0.1 * 0.3));
	expect(warmed).toEqual(dollars(0.12 * 37.5, (0.21 + 2 * 0.11) * 0.3));
	expect(abandoned).toEqual(dollars(0.23 * 37.5, (0.1 + 6 * 0.11) * 0.3));
	expect(retired).toEqual(dollars(0.12 * 10, 0.21, 0.15));
	expect(report.sessions[0].recorded.cost.total).toBeCloseTo(0.15 + 0.1 + 2.3);
	expect(report.assumptions.join()).toContain("does not list");
});

test("the user's files set the limit, flags replace them, and summary calls are billed", async () => {
	const gateways = [{ baseUrl: "http://127.0.0.1:1/v1", rows: [chatRow("heron", { context_window: 90_000 })] }];
	const agentFiles = { "models-store.json": { mantice: { version: 1, gateways } } };
	await using lab = await createLab({ agentFiles });
	const path = lab.writeSession(generateSession({ tokens: 150_000 }));
	const before = readdirSync(lab.agentDir);

	const { total, models } = await replay(lab, path);
	expect(models).toMatchObject([
		{ name: "lab/main", window: 64_000, limit: { tokens: 44_800, source: "auto-trigger" } },
	]);
	expect(total.bellows.peakTokens).toBeLessThan(44_800);
	expect(total.bellows.hindsight.userWords).toBeGreaterThan(0.9);
	expect(total.stock.hindsight).toBeUndefined();
	for (const { cost } of [total.stock, total.bellows]) expect(cost.summaries).toBeGreaterThan(0.05);
	expect(readdirSync(lab.agentDir)).toEqual(before);
	expect((await replay(lab, path, "--model", "mantice/heron")).models[0].limit).toEqual({
		tokens: 45_000,
		source: "catalog",
	});

	const gate = lab.write(join(lab.agentDir, "pi-gate-compact.json"), { tokens: 30_000 });
	expect((await replay(lab, path)).models[0].limit).toEqual({ tokens: 30_000, source: "gate-trigger" });
	const flagged = await replay(lab, path, "--limit", "50%", "--window", "100k", "--notes", "off", "--keep", "5k");
	expect(flagged.models[0].limit).toEqual({ tokens: 50_000, source: "--limit" });
	expect(flagged.total.bellows.cost.summaries).toBe(0);

	lab.write(gate, { tokens: "many" });
	expect(await bellows(lab, ["replay", path])).toMatchObject({ code: 2, stderr: expect.stringContaining(gate) });
});

test("hindsight recall tells a summary that kept a needed name from one that lost it", async () => {
	await using lab = await createLab();
	const paths = ["The fault is in src/tariff-table.ts.", "Some work was done."].map((summary) => {
		const session = new SessionBuilder();
		session.user("Find the fault");
		session.tool("bash", { command: "grep -rl fault src" }, "src/tariff-table.ts");
		const firstKeptEntryId = session.user("Fix it");
		session.add({ type: "compaction", summary, firstKeptEntryId, tokensBefore: 100 });
		session.tool("read", { path: "src/tariff-table.ts" }, "code");
		return lab.writeSession(session.entries);
	});
	const { sessions, total } = await replay(lab, ...paths);
	expect(sessions.map(({ recorded }) => recorded.hindsight.recall)).toEqual([1, 0]);
	expect(total.recorded).toMatchObject({ compactions: 2, hindsight: { calls: 2, recall: 0.5 } });
});

test("the page has its plots, loads nothing, keeps session text as text, and never replaces a session", async () => {
	await using lab = await createLab();
	const entries = generateSession({ tokens: 80_000 });
	entries[0].message.content = '</h3><script>alert(1)</script><img src=x onerror="alert(1)">';
	entries[1].message.model = "<b>\x1b[2J</b>";
	const content = sessionText(entries, lab.cwd);
	const path = lab.write("sessions/<i>.jsonl", content);
	lab.write("sessions/deeper/other.jsonl", sessionText(generateSession({ tokens: 1 }), lab.cwd));
	lab.write("sessions/log.jsonl", '{"level":"info"}');

	const { code, stdout, stderr } = await bellows(lab, ["replay", "sessions", "--html", "page.html"]);
	expect([code, stdout.includes("\x1b")]).toEqual([0, false]);
	expect(stdout).toMatch(/^2 sessions/);
	expect(stderr).toMatch(/^warning: .*log\.jsonl: it is not a Pi session/);
	const page = readFileSync(join(lab.cwd, "page.html"), "utf8");
	for (const plot of ["Cost against limit", "Context over time", "What fills it under pi-bellows"]) {
		expect(page).toContain(`aria-label="${plot}"`);
	}
	expect(page).toContain("&#60;script&#62;alert(1)");
	expect(page).not.toMatch(/<script|<img|<b>|<i>|<link|https?:|NaN|Infinity|undefined/);

	expect((await bellows(lab, ["replay", "--html", path])).code).toBe(2);
	expect(readFileSync(path, "utf8")).toBe(content);
	expect((await bellows(lab, ["replay", path, "sessions/log.jsonl"])).code).toBe(1);
});

test("a folder larger than the heap is replayed, with a progress bar in a terminal and no colour under NO_COLOR", async () => {
	await using lab = await createLab();
	const session = new SessionBuilder();
	session.user(`A prompt of which the title is a slice. ${"x".repeat(200_000)}`);
	session.assistant("Done.");
	const first = lab.write("many/0.jsonl", sessionText(session.entries, lab.cwd));
	for (let index = 1; index < 1000; index++) linkSync(first, join(lab.cwd, "many", `${index}.jsonl`));
	const open = (name, path, env) => {
		const command = [process.execPath, "--max-old-space-size=128", BELLOWS, "replay", path];
		const socket = join(lab.root, name);
		return new Terminal({ socket, command, cwd: lab.cwd, env: { ...lab.env, ...env }, columns: 110, rows: 90 });
	};

	using plain = open("plain", "many", { NO_COLOR: "1" });
	await plain.waitFor(/[█░]{24} +\d+% session \d+ of 1000/);
	expect(await plain.waitFor("Assumptions")).toMatch(/^[^█]*Compactions +0 +0 +1000\n[^█]*$/);
	expect(plain.screen({ colours: true })).not.toContain("\x1b[");
	using coloured = open("coloured", "many/0.jsonl");
	await coloured.waitFor("Assumptions");
	expect(coloured.screen({ colours: true })).toContain("\x1b[1m");
});

test("the tokens that it assumes the suite adds to a request are those of real Pi", async () => {
	await using lab = await createLab();
	for (const extensions of [[], [REPOSITORY]]) await lab.run(["-p", "Hello"], { extensions, env: { PATH: "" } });
	const [stock, suite] = lab.model.turns;
	expect(Math.abs(suite.tokens - stock.tokens - SUITE_TOKENS)).toBeLessThan(20);
});
