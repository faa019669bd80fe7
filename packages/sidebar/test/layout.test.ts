import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createLab, installPacked, suitePart } from "@pi-bellows/testkit";
import { expect, test } from "vitest";
import {
	conversation,
	EVERY_WORKER,
	EXTENSIONS,
	GOAL_STATES,
	goal,
	open,
	publish,
	rail,
	railOf,
	SIDEBAR,
} from "./stage.ts";

const STRIP = /^[■·]{16} \S+\/48k \d+%/m;
const FOOTER = /[%?]\/64k \(auto\)/;
const WORDS = Array.from({ length: 60 }, (_, index) => `word${index}`);

const isDocked = (screen) => /CONTEXT[\s\S]*SESSION/.test(railOf(screen)) && !STRIP.test(screen) && FOOTER.test(screen);
const isStrip = (screen) => STRIP.test(screen) && !screen.includes("CONTEXT") && FOOTER.test(screen);
const isHidden = (screen) => !STRIP.test(screen) && !screen.includes("CONTEXT") && FOOTER.test(screen);

/** Pi's editor rule ends where the sidebar's gap starts, or at the right edge. */
const paneIs = (screen, columns) => new RegExp(`^─{${columns}}( │|$)`, "m").test(screen);

test.each(["fullscreen", "regular"])(
	"in %s mode it fits every width through a compaction, /reload and /new",
	async (tuiMode) => {
		await using lab = await createLab({ settings: { tuiMode, compaction: { keepRecentTokens: 1 } } });
		publish(lab, { goal: goal(), workers: EVERY_WORKER });
		const session = lab.writeSession(conversation(["First request", WORDS.join(" ")]).entries);
		const terminal = await open(lab, { extensions: EXTENSIONS, session, columns: 200, rows: 60 });

		let step = 0;
		const sweep = async (check = (_screen, _docked) => true) => {
			for (const columns of [80, 122, 123, 200]) {
				const docked = tuiMode === "fullscreen" && columns >= 123;
				const [status, badge] = GOAL_STATES[step++ % GOAL_STATES.length];
				publish(lab, { goal: goal({ status }), workers: EVERY_WORKER });
				terminal.resize(columns, 60);
				await terminal.waitFor(
					(screen) =>
						(docked ? isDocked(screen) : isStrip(screen)) &&
						paneIs(screen, docked ? columns - 43 : columns) &&
						[badge, "300k/1M", "✗1 ‖1 ◆1 ●1 ◐1 ○1"].every((text) => screen.includes(text)) &&
						check(screen, docked),
				);
			}
		};

		const nothingIsCovered = (screen) => {
			const shown = new Set(screen.replace(/│.*/g, "").split(/\s+/));
			return WORDS.every((word) => shown.has(word));
		};
		await sweep(nothingIsCovered);

		terminal.submit("/compact");
		await terminal.waitFor("Compacted from");
		const showsCompaction = (screen, docked) => !docked || /▼ \d\d:\d\d summary +\S+ → /.test(screen);
		await sweep(showsCompaction);

		terminal.submit("/reload");
		await terminal.waitFor("Reloaded");
		await sweep(showsCompaction);

		terminal.submit("/new");
		await terminal.waitFor("New session started");
		await sweep((screen) => !/MESSAGES|word0|▼|\d prompts/.test(screen));
	},
);

test("it follows a live switch of the TUI mode, and a terminal too short for it", async () => {
	await using lab = await createLab();
	const terminal = await open(lab, { extensions: [SIDEBAR], columns: 140 });
	for (const expected of [isStrip, isDocked]) {
		terminal.submit("/settings");
		await terminal.waitFor("Auto-compact");
		terminal.type("TUI mode");
		await terminal.waitFor(/[→›>] TUI mode +(fullscreen|regular)/);
		terminal.press("Enter");
		await terminal.waitFor(expected === isStrip ? /TUI mode +regular/ : /TUI mode +fullscreen/);
		terminal.press("Escape");
		await terminal.waitFor((screen) => expected(screen) && !screen.includes("TUI mode  "));
	}
	terminal.resize(140, 15);
	await terminal.waitFor(isStrip);
	terminal.resize(140, 16);
	await terminal.waitFor(isDocked);
});

test("the chosen view is remembered, and its shortcut works in plain tmux", async () => {
	await using lab = await createLab();
	const start = () => open(lab, { extensions: [suitePart("sidebar"), SIDEBAR], columns: 140 });
	const first = await start();
	await first.waitFor((screen) => isDocked(screen) && paneIs(screen, 97));
	first.press("M-w");
	await first.waitFor(isStrip);
	first.submit("/sidebar-footer");
	await first.waitFor(isDocked);
	first.submit("/sidebar-footer");
	await first.waitFor(isStrip);

	const second = await start();
	await second.waitFor(isStrip);
	second.submit("/sidebar hide");
	await second.waitFor(isHidden);
	second.submit("/reload");
	expect(await second.waitFor("Reloaded")).toSatisfy(isHidden);
	second.submit("/sidebar sideways");
	await second.waitFor("Usage: /sidebar [hide|show]");
	second.submit("/sidebar show");
	await second.waitFor(isDocked);
});

test("a settings file that does not parse is named, and kept", async () => {
	await using lab = await createLab({ agentFiles: { "pi-bellows-sidebar.json": "{ view" } });
	const terminal = await open(lab, { extensions: [SIDEBAR], columns: 200 });
	await terminal.waitFor((screen) => isDocked(screen) && screen.includes("it is not valid JSON"));
	terminal.submit("/sidebar-footer");
	await terminal.waitFor((screen) => isStrip(screen) && screen.includes("could not remember"));
	expect(readFileSync(join(lab.agentDir, "pi-bellows-sidebar.json"), "utf8")).toBe("{ view");
});

test("it shares the layout with another extension, and is a strip once the layout is gone", async () => {
	await using lab = await createLab();
	const neighbour = lab.write(
		"../neighbour.ts",
		`import { HStack, Text } from "@earendil-works/pi-tui";
		export default (pi) => pi.registerCommand("layout", { handler: (word, ctx) => ctx.ui.setWidget("n", (tui) => {
			const sides = [{ component: new Text("NEXTDOOR"), basis: 12 }, { component: tui.layoutRoot, basis: 0, grow: 1 }];
			tui.setLayoutRoot(word === "wrap" ? new HStack(sides) : undefined);
			tui.invalidate();
			return new Text("");
		}) });`,
	);
	const terminal = await open(lab, { extensions: [SIDEBAR, neighbour], columns: 200 });
	terminal.submit("/layout wrap");
	const wrapped = await terminal.waitFor((screen) => screen.includes("NEXTDOOR") && isDocked(screen));
	expect(wrapped.match(/CONTEXT/g)).toHaveLength(1);
	terminal.submit("/layout drop");
	await terminal.waitFor(isStrip);
});

test("it takes its colours from the theme, also after a change", async () => {
	await using lab = await createLab({ settings: { theme: "dark" } });
	const themer = lab.write(
		"../themer.ts",
		`export default (pi) => pi.registerCommand("paint", { handler: (name, ctx) => {
			ctx.ui.setTheme(name);
			ctx.ui.notify(name + " is " + ctx.ui.theme.getFgAnsi("muted").slice(2));
		} });`,
	);
	const terminal = await open(lab, { extensions: [SIDEBAR, themer], columns: 140, env: { COLORTERM: "truecolor" } });
	for (const name of ["dark", "light"]) {
		terminal.submit(`/paint ${name}`);
		const pattern = new RegExp(`${name} is (\\S+m)`);
		const [, colour] = pattern.exec(await terminal.waitFor(pattern));
		await expect.poll(() => terminal.screen({ colours: true })).toContain(`${colour}CONTEXT`);
	}
});

test("installed from its tarball, it works alone and shows only the panels that hold something", async () => {
	await using lab = await createLab();
	await installPacked(lab, "sidebar");
	const terminal = await open(lab, { columns: 140 });
	const titles = (text) => text.match(/^[A-Z]{4,}(?= ─)/gm);
	expect(titles(await rail(terminal, "limit set by Pi"))).toEqual(["CONTEXT", "SESSION"]);
	terminal.submit("Hello");
	expect(titles(await rail(terminal, "Hello"))).toEqual(["CONTEXT", "MESSAGES", "SESSION"]);
});

test("outside the TUI it loads nothing, stores nothing and sends nothing", async () => {
	await using lab = await createLab({ agentFiles: { "pi-bellows.json": { summaryModel: "lab/main" } } });
	const prompt = "Please explain at some length how the billing export works";
	// Away from its other files, the entry would fail if it loaded any of them.
	const entry = lab.write("../entry/index.ts", readFileSync(SIDEBAR, "utf8"));
	const pi = await lab.rpc({ extensions: [SIDEBAR, entry] });
	await pi.prompt(prompt);
	const { commands } = await pi.send("get_commands");
	expect(commands.filter(({ name }) => name.startsWith("sidebar"))).toEqual([]);
	expect(pi.events.filter(({ type }) => type.startsWith("extension_"))).toEqual([]);
	expect((await pi.entries()).filter(({ type }) => type === "custom")).toEqual([]);
	await pi.close();

	expect(await lab.run(["-p", prompt], { extensions: [SIDEBAR, entry] })).toEqual({
		code: 0,
		stdout: "ok\n",
		stderr: "",
	});
	await lab.run(["-p", prompt]);
	const [, withIt, withoutIt, ...others] = lab.model.requests;
	expect([withIt.system, withIt.tools, withIt.messages]).toEqual([
		withoutIt.system,
		withoutIt.tools,
		withoutIt.messages,
	]);
	expect(others).toEqual([]);
});
