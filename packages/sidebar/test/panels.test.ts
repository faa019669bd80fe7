import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { call, createLab, filler, IMAGE, SessionBuilder, script } from "@pi-bellows/testkit";
import { expect, test } from "vitest";
import {
	conversation,
	EVERY_WORKER,
	EXTENSIONS,
	GOAL_STATES,
	git,
	goal,
	open,
	publish,
	rail,
	SIDEBAR,
	worker,
} from "./stage.ts";

const BIG = { columns: 140, rows: 60 };

test("the goal shows every state with its reason, and workers are told apart, the urgent first", async () => {
	await using lab = await createLab();
	const terminal = await open(lab, { extensions: EXTENSIONS, ...BIG });
	await rail(terminal, "CONTEXT");
	for (const [status, shown] of GOAL_STATES) {
		publish(lab, { goal: goal({ status, reason: `because of ${status}` }) });
		const text = await rail(terminal, `${shown} 12m\nShip the billing export\nbecause of ${status}\n`);
		expect(text).toContain(`${"■".repeat(9)}${"·".repeat(22)} 300k/1M\n■ parent 200k  ■ workers 100k`);
	}
	publish(lab, { goal: goal({ budget: undefined }) });
	await rail(terminal, "300k, no budget");

	publish(lab, { workers: EVERY_WORKER });
	const text = await rail(terminal, "1 aborted");
	expect(text).not.toContain("GOAL");
	expect(text.slice(text.indexOf("WORKERS"), text.indexOf("1 aborted") + 9)).toBe(
		[
			"WORKERS ───────────── ✗1 ‖1 ◆1 ●1 ◐1 ○1",
			"✗ builder-1                 failed  12k",
			"  exited with code 1",
			"  read src/tax.ts",
			"‖ critic-2                  paused  12k",
			"  the goal is paused",
			"◆ planner-3                yielded   8M",
			"  its tokens are spent",
			"● builder-4                 active  48k",
			"  edit src/export.ts",
			"◐ scout-5                 starting    0",
			"  The task of scout-5",
			"○ scout-6                   queued    0",
			"  The task of scout-6",
			"1 idle · 1 done · 1 aborted",
		].join("\n"),
	);
});

test("alone, the context is measured against Pi's threshold, with its fill, cache rate and cost", async () => {
	await using lab = await createLab({
		settings: { compaction: { reserveTokens: 4000, modelOverrides: { "lab/main": { reserveTokens: 14_000 } } } },
		files: { "big.txt": filler(8000) },
		respond: script(
			{ ...call("read", { path: "big.txt" }), usage: { input: 5000, output: 0 } },
			{ text: filler(2000), usage: { input: 5000, cacheRead: 10_000, output: 0 } },
		),
	});
	const terminal = await open(lab, { extensions: [SIDEBAR], ...BIG });
	terminal.submit("Read it");
	const text = await rail(terminal, /15k\/50k 30%[\s\S]*cache 50%/);
	expect(text).toContain(`${"■".repeat(12)}${"·".repeat(27)}\nlimit set by Pi`);
	// 10,000 tokens at $3 and 10,000 at $0.30 a million.
	expect(text).toContain("cache 50% · $0.03");
	const tokens = (label) => Number(new RegExp(`${label} +([\\d.]+)k`).exec(text)[1]);
	expect(tokens("tool output") / tokens("assistant")).toBeCloseTo(4, 0);
	expect(Math.abs(tokens("tool output") + tokens("assistant") + tokens("prompt\\+tools") - 15)).toBeLessThan(0.7);
});

test("with compaction off, the meter is the model's window and says so", async () => {
	await using lab = await createLab({ settings: { compaction: { enabled: false } } });
	await rail(await open(lab, { extensions: [SIDEBAR], ...BIG }), /\/64k[\s\S]*auto-compaction is off/);
});

test("it shows the compactor's limit, the stored report, the notes and the backend", async () => {
	await using lab = await createLab({ models: [{ id: "main", contextWindow: 64_000, config: { reasoning: true } }] });
	const session = conversation(["Old request", "Kept request"]);
	session.add({ type: "compaction", summary: filler(500), firstKeptEntryId: session.entries[2].id, tokensBefore: 9 });
	const report = { engine: "digest", reason: "limit", milliseconds: 14, messages: 2, bytes: 9, shortened: [] };
	const data = { ...report, version: 1, tokensBefore: 38_000, tokensAfter: 9000, skipped: [] };
	session.add({ type: "custom", customType: "pi-bellows:notice", data });
	const limit = { source: "gate-trigger", tokens: 40_000, configured: true };
	const context = { tokens: 10_000, window: 64_000, limit, engine: "digest", state: "armed", suspended: [] };
	publish(lab, { context });
	const terminal = await open(lab, { extensions: EXTENSIONS, session: lab.writeSession(session.entries), ...BIG });

	const text = await rail(terminal, "10k/40k 25%");
	expect(text).toContain("your limit, in gate-trigger");
	expect(text).toMatch(/■ digest +\d/);
	expect(text).toMatch(/^ {2}▼\n▁▁▄▁+\n▼ \d\d:\d\d digest 14 ms +38k → 9k$/m);
	expect(text).toMatch(/▼ 1 compacted of 2\n▼ \d\d:\d\d Old request\n› \d\d:\d\d Kept request/);
	for (const [notes, shown] of [
		["none", "no notes yet"],
		["writing", "writing notes"],
		["failed", "notes failed"],
		["ready", "notes ready"],
	]) {
		publish(lab, { context, notes });
		await rail(terminal, shown);
	}
	publish(lab, { context, backend: { provider: "lab", route: "main", backend: "large-2" } });
	const before = /~\/project\nlab\/main +thinking (\w+)\nserved by large-2/.exec(await rail(terminal, "served by"))[1];
	terminal.press("BTab");
	await rail(terminal, new RegExp(`thinking (?!${before})`));
});

test("changed files show newest first with their git state, which follows git in and outside Pi", async () => {
	const tracked = ["modified.ts", "deleted.ts", "old name.ts"];
	await using lab = await createLab({ files: Object.fromEntries(tracked.map((name) => [name, `${name}\n`])) });
	git(lab, "init", "-b", "feature/export");
	git(lab, "add", ".");
	git(lab, "commit", "-m", "Start");
	const write = (path) => ({ name: "write", arguments: { path, content: "old name.ts\n" } });
	const failedEdit = { name: "edit", arguments: { path: "missing.ts", edits: [{ oldText: "a", newText: "b" }] } };
	const paths = [join(lab.cwd, "modified.ts"), "deleted.ts", "added.ts", "新/文件.ts", "./modified.ts", "old name.ts"];
	lab.model.respond = script(
		{ calls: [failedEdit, ...paths.map(write)] },
		call("bash", {
			command: "git mv 'old name.ts' new.ts && echo more > added.ts && git add added.ts && rm deleted.ts",
		}),
	);
	const terminal = await open(lab, { extensions: [SIDEBAR], ...BIG });
	await rail(terminal, /SESSION ─+ feature\/export/);
	terminal.submit("Change things");
	await rail(terminal, "─ 5\nR old name.ts\nM modified.ts\nU 新/文件.ts\nA added.ts\nD deleted.ts\n");
	terminal.submit("!git stash -u -q && git switch -c other");
	await rail(terminal, /· modified.ts\n· 新\/文件.ts[\s\S]*SESSION ─+ other/);
	git(lab, "switch", "-c", "elsewhere");
	git(lab, "stash", "pop");
	await rail(terminal, /M modified.ts[\s\S]*SESSION ─+ elsewhere/);
});

test("messages follow the branch when the user moves in the tree", async () => {
	await using lab = await createLab();
	const { entries } = conversation(["First request", "Second request"]);
	const mover = lab.write(
		"../mover.ts",
		`export default (pi) => pi.registerCommand("go", { handler: (id, ctx) => ctx.navigateTree(id) });`,
	);
	const terminal = await open(lab, { extensions: [SIDEBAR, mover], session: lab.writeSession(entries), ...BIG });
	await rail(terminal, "Second request");
	terminal.submit(`/go ${entries[1].id}`);
	expect(await rail(terminal, /MESSAGES ─+ 1\n/)).not.toContain("Second request");
	terminal.submit(`/go ${entries[3].id}`);
	await rail(terminal, /MESSAGES ─+ 2\n/);
});

test("nobody's text can emit an escape, and Chinese and emoji keep the columns", async () => {
	await using lab = await createLab();
	const trap = "\x1b]0;TITLE\x07\x1b[41;5m\x1b[9;9H\x9b5m\r\b\u202e";
	const session = new SessionBuilder();
	session.user([IMAGE]);
	session.user(`${trap}prompt`);
	session.tool("write", { path: `${trap}file` }, "ok");
	session.user("把导出改成流式的🎉".repeat(9));
	// Pi's own transcript shows none of it, so whatever reaches the terminal is the sidebar's.
	session.add({ type: "compaction", summary: "Gone", firstKeptEntryId: session.assistant("ok"), tokensBefore: 9 });
	const texts = { role: `${trap}角色`, reason: `${trap}reason`, lastAction: `${trap}action` };
	const workers = [worker("工人🎉".repeat(9), "failed", texts)];
	publish(lab, { goal: goal({ objective: `${trap}objective` }), workers });
	const log = join(lab.root, "output.log");
	const launch = { session: lab.writeSession(session.entries), env: { PI_TUI_WRITE_LOG: log } };
	const terminal = await open(lab, { extensions: EXTENSIONS, ...launch, ...BIG });

	const text = await rail(terminal, /objective[\s\S]*reason[\s\S]*action[\s\S]*\[image\][\s\S]*prompt[\s\S]*file/);
	const cells = (line) => [...line].reduce((sum, letter) => sum + (/[\p{sc=Han}🎉]/u.test(letter) ? 2 : 1), 0);
	expect(cells(/^✗.*failed {2}12k$/m.exec(text)[0])).toBe(39);
	expect(Math.max(...text.split("\n").map(cells))).toBe(39);
	terminal.press("M-s");
	await terminal.waitFor("esc back");
	terminal.press("Up", "Enter");
	await terminal.waitFor(/Prompt 2 .*\n prompt/);
	const output = readFileSync(log, "utf8");
	expect(output).toContain("objective");
	for (const piece of ["TITLE", "[41;5m", "[9;9H", "\x9b", "\b", "\u202e"]) expect(output).not.toContain(piece);
});

test("malformed entries and answers leave the rest of the sidebar standing", async () => {
	await using lab = await createLab();
	const session = conversation(["Good request"]);
	session.add({ type: "custom", customType: "pi-bellows:notice", data: { version: 1, engine: 7 } });
	session.add({ type: "message", message: { role: "user", timestamp: 1 } });
	publish(lab, { goal: { objective: 7 }, workers: [null] });
	const terminal = await open(lab, { extensions: EXTENSIONS, session: lab.writeSession(session.entries), ...BIG });
	expect(await rail(terminal, /Good request\n.*\[empty\]/)).not.toMatch(/GOAL|WORKERS/);
});

test("while idle it holds no timer", async () => {
	await using lab = await createLab({ agentFiles: { "pi-bellows.json": { summaryModel: "lab/main" } } });
	const report = join(lab.root, "timers.json");
	const watcher = lab.write(
		"../timers.ts",
		`import { createHook } from "node:async_hooks";
		import { renameSync, writeFileSync } from "node:fs";
		export default (pi) => {
			const live = new Set();
			let made = 0;
			createHook({
				init: (id, type) => type === "Timeout" && new Error().stack.includes("packages/sidebar/src") && live.add(id) && made++,
				destroy: (id) => live.delete(id),
			}).enable();
			pi.registerCommand("timers", { handler: () => {
				writeFileSync("next", JSON.stringify({ sawOne: made > 0, live: live.size }));
				renameSync("next", ${JSON.stringify(report)});
			} });
		};`,
	);
	lab.model.respond = ({ tools }) => (tools.length === 0 ? "A short label" : "ok");
	const terminal = await open(lab, { extensions: [watcher, SIDEBAR], ...BIG });
	terminal.submit("Please explain at some length how the billing export works");
	await rail(terminal, "A short label");
	await expect
		.poll(async () => {
			rmSync(report, { force: true });
			terminal.submit("/timers");
			await terminal.waitFor(() => existsSync(report));
			return JSON.parse(readFileSync(report, "utf8"));
		})
		.toEqual({ sawOne: true, live: 0 });
});
