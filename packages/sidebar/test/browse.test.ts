import { chmodSync, existsSync, readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { call, createLab } from "@pi-bellows/testkit";
import { expect, test } from "vitest";
import { conversation, EVERY_WORKER, EXTENSIONS, open, publish, rail, SIDEBAR, worker } from "./stage.ts";

const LONG = Array.from({ length: 120 }, (_, index) => `line ${index + 1}\tof 很长`).join("\n");
const PROMPTS = [LONG, ...Array.from({ length: 79 }, (_, index) => `Request number ${index + 2}`)];

/** An `xclip` that writes to a file, so that no real clipboard is touched. */
function fakeClipboard(lab) {
	const [file, program] = [
		join(lab.root, "clipboard"),
		lab.write("../bin/xclip", '#!/bin/sh\ncat > "$HOME/clipboard"\n'),
	];
	chmodSync(program, 0o755);
	const env = { DISPLAY: "none", PATH: dirname(program) + delimiter + lab.env.PATH };
	return { env, read: () => existsSync(file) && readFileSync(file, "utf8") };
}

test.each([
	["docked", "fullscreen", 140],
	["on a narrow terminal", "fullscreen", 80],
	["in regular mode", "regular", 140],
])("%s, prompts can be browsed, opened and copied", async (_, tuiMode, columns) => {
	await using lab = await createLab({ settings: { tuiMode } });
	const clipboard = fakeClipboard(lab);
	const session = lab.writeSession(conversation(PROMPTS).entries);
	const terminal = await open(lab, { extensions: EXTENSIONS, session, columns, env: clipboard.env });
	const selected = (text) => terminal.waitFor(new RegExp(`› \\d\\d:\\d\\d ${text}\\b`));

	terminal.type("my draft");
	await terminal.waitFor("my draft");
	terminal.press("M-s");
	await terminal.waitFor("enter open");
	for (const [key, number] of Object.entries({ Up: 79, PageUp: 69, Down: 70, PageDown: 80 })) {
		terminal.press(key);
		await selected(`Request number ${number}`);
	}
	terminal.press("Home");
	expect(await selected("line 1 of")).toMatch(/↓ \d+ later/);

	terminal.press("Enter");
	await terminal.waitFor(/Prompt 1 · .* · 1–31 of 120/);
	terminal.press("End");
	await terminal.waitFor(/90–120 of 120[\s\S]*line 120 +of 很长/);
	terminal.press("c");
	await terminal.waitFor("✓ copied");
	if (process.platform === "linux") expect(clipboard.read()).toBe(LONG);

	terminal.press("Escape");
	await terminal.waitFor("enter open");
	terminal.press("Escape");
	await terminal.waitFor("my draft");
	terminal.type(" goes on");
	await terminal.waitFor("my draft goes on");
});

test("workers and files are browsed too, and the selection survives reordering and resizing", async () => {
	await using lab = await createLab();
	const session = conversation(["Write them"]);
	for (let index = 1; index <= 20; index++) session.tool("write", { path: `src/file-${index}.ts` }, "ok");
	publish(lab, { workers: EVERY_WORKER });
	const terminal = await open(lab, {
		extensions: EXTENSIONS,
		session: lab.writeSession(session.entries),
		columns: 140,
	});
	expect(await rail(terminal, "file-20.ts")).not.toContain("file-1.ts");

	terminal.submit("/sidebar");
	await terminal.waitFor("tab next list");
	terminal.press("f", "End");
	await rail(terminal, "src/file-1.ts");
	// Here the default theme has no backgrounds, and the selection must still show.
	expect(terminal.screen({ colours: true })).toContain("\x1b[7m· src/file-1.ts");
	terminal.press("Tab", "End");
	await rail(terminal, /× quick-9 +aborted/);

	publish(lab, { workers: [worker("newcomer-1", "failed"), ...EVERY_WORKER] });
	await rail(terminal, "✗2");
	terminal.resize(100, 40);
	await terminal.waitFor(/^ CONTEXT[\s\S]*× quick-9/m);
	terminal.press("Enter");
	await terminal.waitFor(/quick-9 · aborted[\s\S]*12k tokens · \$0.10[\s\S]*The task of quick-9/);
	terminal.press("M-s");
	await terminal.waitFor((screen) => !screen.includes("esc back"));
});

test("the mouse opens and scrolls items, and a selection of the transcript holds none of the sidebar", async () => {
	await using lab = await createLab();
	const clipboard = fakeClipboard(lab);
	const session = lab.writeSession(conversation([LONG, "Alpha request", "Omega request"]).entries);
	const terminal = await open(lab, { extensions: EXTENSIONS, session, columns: 140, env: clipboard.env });
	const [LEFT, DRAG, WHEEL_UP, WHEEL_DOWN] = [0, 32, 64, 65];
	const mouse = (button, column, row, end = "M") => terminal.type(`\x1b[<${button};${column};${row}${end}`);
	const rowOf = async (pattern) =>
		(await terminal.waitFor(pattern)).split("\n").findIndex((line) => pattern.test(line)) + 1;

	// A late notice of Pi's can move the transcript under the pointer, so the drag may take another try.
	const dragAcross = async () => {
		const [from, to] = [await rowOf(/^ Alpha request/m), await rowOf(/^ Omega request/m)];
		mouse(LEFT, 2, from);
		mouse(DRAG, 130, to);
		mouse(LEFT, 130, to, "m");
		return clipboard.read() || "";
	};
	if (process.platform === "linux") {
		await expect.poll(dragAcross, { interval: 600 }).toMatch(/^Alpha request\s+Done.\s+Omega request\s*$/);
	}

	const row = await rowOf(/│ .*line 1 of/);
	mouse(LEFT, 115, row);
	mouse(LEFT, 115, row, "m");
	await terminal.waitFor(/Prompt 1 · .* · 1–31 of 120/);
	mouse(WHEEL_DOWN, 20, 20);
	await terminal.waitFor(/Prompt 1 · .* · (?!1–)\d+–/);
	terminal.press("Escape");
	await terminal.waitFor("enter open");
	mouse(WHEEL_DOWN, 115, row);
	await rail(terminal, /› \d\d:\d\d (Alpha|Omega)/);
	terminal.press("Escape");
	await terminal.waitFor((screen) => !screen.includes("esc back"));
	await terminal.waitFor((screen) => {
		mouse(WHEEL_UP, 20, 10);
		return !/^ Omega request/m.test(screen) && screen.includes("CONTEXT");
	});
});

test("another extension's question takes the keys from the sidebar, and gives them back", async () => {
	await using lab = await createLab();
	const asker = lab.write(
		"../asker.ts",
		`export default (pi) => pi.on("tool_call", async (_, ctx) => ({ block: !(await ctx.ui.confirm("May it?", "")) }));`,
	);
	const browsing = Promise.withResolvers();
	lab.model.respond = async ({ last }) => {
		await browsing.promise;
		return last.role === "tool" ? "It ran." : call("bash", { command: "true" });
	};
	const terminal = await open(lab, { extensions: [SIDEBAR, asker], columns: 140 });
	terminal.submit("Run it");
	await rail(terminal, "Run it");
	terminal.press("M-s");
	browsing.resolve(await terminal.waitFor("enter open"));
	await terminal.waitFor("May it?");
	terminal.press("Enter");
	await terminal.waitFor(/It ran.[\s\S]*enter open/);
	terminal.press("Escape");
	await terminal.waitFor((screen) => !screen.includes("esc back"));
});
