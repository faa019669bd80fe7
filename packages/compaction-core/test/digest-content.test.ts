import { generateSession, SessionBuilder } from "@pi-bellows/testkit/sessions";
import { describe, expect, test } from "vitest";
import { byteLength, digest, recall } from "../src/index.ts";
import { addCompaction, append, partOf } from "./histories.ts";

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const log = (lines) => times(lines, (at) => `12:00:${at % 60} INFO worker ${at} took a job from the queue.`).join("\n");

describe("the user's words", () => {
	test("rules buried in long pastes survive ten compactions, exactly and in order", () => {
		const rules = [
			"Never touch the production database.",
			"发布之前必须先让我审核。",
			"Use tabs everywhere.",
			"Forget what I said about tabs: use spaces.",
		];
		const session = new SessionBuilder();
		for (const rule of rules) {
			session.user(`${log(200)}\n${rule}\n${log(200)}`);
			session.assistant("Understood. May I publish?");
		}
		for (let round = 0; round < 10; round++) {
			append(session, generateSession({ seed: round, tokens: 8000 }));
			addCompaction(session, digest(session.entries, { maxBytes: 16_384 }).text);
		}
		const { summary } = session.entries.at(-1);
		expect(summary.match(new RegExp(rules.join("|"), "g"))).toEqual(rules);
		expect(summary.match(/^Reply: Understood. May I publish\?$/gm)).toHaveLength(4);
	});

	test("long messages are whole while there is room, and typed ones outlast them", () => {
		const session = new SessionBuilder();
		const pastes = times(3, (at) => `Paste ${at}\n${log(170)}`);
		const typed = times(5, (at) => `Wish ${at}: ${"keep this whole, ".repeat(90)}thanks.`);
		for (const words of [...pastes, ...typed]) session.user(words);
		for (const paste of pastes) expect(digest(session.entries, { maxBytes: 40_000 }).text).toContain(paste);
		append(session, generateSession({ tokens: 50_000 }));
		const { text } = digest(session.entries, { maxBytes: 24_000 });
		for (const words of typed) expect(text).toContain(words);
		expect(text).not.toContain(pastes[0]);
	});

	test("a repeated request points back, and under great pressure the oldest but the first fold", () => {
		const session = new SessionBuilder();
		const loop = `Carry on with the plan. ${"Check each step. ".repeat(10)}`.trim();
		const ids = [loop, ...times(500, (at) => `Request number ${at}`), loop].map((words) => session.user(words));
		const { text } = digest(session.entries, { maxBytes: 4000 });
		expect(text).toContain(`<user ${ids[0]}>${loop}</user>`);
		expect(text).toContain(`<user ${ids.at(-1)}>[the same words as ${ids[0]}]</user>`);
		const [, count, ref] = /\((\d+) earlier requests are folded: \[(\S+)\]\)/.exec(text);
		expect(Number(count) + text.match(/<user /g).length).toBe(502);
		expect(recall(session.entries, { ref }).text).toContain("Request number 0\n");
	});
});

describe("the story", () => {
	test("finished requests carry their replies, and only the last reads as current", () => {
		const session = new SessionBuilder();
		const ids = [session.user("Fix the cart.")];
		session.tool("edit", { path: "cart.ts", edits: [] }, "ok");
		session.assistant("The cart is fixed.");
		ids.push(session.user("What time is it?"));
		session.assistant("Noon.");
		ids.push(session.user("Now the docs."));
		const failure = session.tool("bash", { command: "make docs" }, "building\nno rule for docs", { isError: true });
		expect(partOf(digest(session.entries).text, "Story").trim().split("\n")).toEqual([
			"Story, oldest first",
			`<user ${ids[0]}>Fix the cart.</user>`,
			"- changed cart.ts",
			"Reply: The cart is fixed.",
			`<user ${ids[1]}>What time is it?</user>`,
			"Reply: Noon.",
			`<user ${ids[2]}>Now the docs.</user>`,
			`- $ make docs → failed [${failure}]`,
			"| building",
			"| no rule for docs",
			"(in progress: this is the current request)",
		]);
		const entries = [...session.entries];
		session.user("Stop, do the tests instead.");
		expect(digest(entries, { kept: session.entries.slice(-1) }).text).not.toContain("current request");
	});

	test("a long reply keeps its findings and its conclusion, a report its verdict, and narration goes", () => {
		const session = new SessionBuilder();
		const detail = "Several callers pass through this code and were read with care.\n".repeat(40);
		const findings = ["### 1. Tokens are logged in plain text", "### 2. The retry loop never ends on 429"];
		session.user("Review it.");
		session.tool("bash", { command: "ls" }, "a.ts", { remark: "Now let me look at the files:" });
		session.tool("reviewer", { task: "judge" }, `Verdict: do not merge before the leak is closed.\n${detail}`);
		session.assistant(`${findings.map((title) => `${title}\n${detail}`).join("")}So the release has to wait a week.`);
		const { text } = digest(session.entries, { maxBytes: 2500 });
		for (const kept of [...findings, "So the release has to wait a week.", "| Verdict: do not merge", "[…]"]) {
			expect(text).toContain(kept);
		}
		expect(text).not.toContain("Now let me");
	});

	test("a failure is open until the same command succeeds", () => {
		const session = new SessionBuilder();
		session.user("Make it pass.");
		for (const command of ["npm test", "npm run lint"]) session.tool("bash", { command }, "Error", { isError: true });
		session.tool("bash", { command: "npm test 2>&1 | tail" }, "5 passed");
		const { text } = digest(session.entries);
		expect(partOf(text, "Failures").match(/\$ .* →/g)).toEqual(["$ npm run lint →"]);
		expect(partOf(text, "Story")).toMatch(/npm test → failed.*5 passed/s);
	});
});

describe("evidence", () => {
	const source = (value) =>
		`import { x } from "y";\n\nexport const RETRY_LIMIT_${value} = ${value}; // attempts per job`;

	test("stands under its source with gaps marked, and is stale once the file changes, after the cut too", () => {
		const session = new SessionBuilder();
		const [first, second, third] = ["a", "b", "c"].map((name, at) =>
			session.tool("view_file", { target_file: `src/${name}.ts` }, source(at)),
		);
		session.tool("shell", { cmd: "sed -i s/0/9/ src/a.ts" }, "");
		const entries = [...session.entries];
		session.tool("apply_patch", { input: "*** Update File: src/b.ts\n+x" }, "done");
		const { text } = digest(entries, { kept: session.entries.slice(entries.length) });
		expect(text).toContain(`src/a.ts [${first}] stale\n|~ export const RETRY_LIMIT_0 = 0; // attempts per job\n`);
		expect(text).toContain(`src/b.ts [${second}] stale\n`);
		expect(text).toContain(`src/c.ts [${third}]\n`);
		expect(partOf(text, "Files")).toBe("Files\nChanged:\n src/a.ts\nOnly read:\n src/b.ts, src/c.ts\n");
	});

	test("follows the focus, and leaves out what the kept messages show", () => {
		const session = new SessionBuilder();
		const old = "export const tariffCeiling = 77; // in cents, before tax";
		session.tool("read", { path: "old.ts" }, `${old}\nexport function applyTariff(amountInCents: number) {`);
		append(session, generateSession({ tokens: 100_000 }));
		const textWith = (options) => digest(session.entries, { maxBytes: 8000, ...options }).text;
		expect(textWith({})).not.toContain(old);
		expect(textWith({ focus: "applyTariff" })).toContain(old);
		const tail = new SessionBuilder();
		tail.assistant(old);
		expect(textWith({ focus: "applyTariff", kept: tail.entries })).not.toContain(old);
	});

	test("is found anywhere in a very long output", () => {
		const session = new SessionBuilder();
		const lines = times(5, (at) => `export const farAwayValue${at} = "一二三 ${at}"; // deep in the output`);
		session.tool("bash", { command: "cat all" }, lines.join(`\n${log(2000)}\n`));
		for (const line of lines) expect(digest(session.entries).text).toContain(` ${line}\n`);
	});
});

test("fifty rounds of new paths stay within one budget, with the newest named and the rest counted", () => {
	const session = new SessionBuilder();
	for (let round = 0; round < 50; round++) {
		session.user(`Round ${round}`);
		for (let file = 0; file < 30; file++) session.tool("write", { path: `r${round}/f${file}.ts`, content: "" }, "ok");
		const { text } = digest(session.entries, { maxBytes: 8000 });
		expect(byteLength(text)).toBeLessThanOrEqual(8000);
		addCompaction(session, text);
	}
	const { text, modifiedFiles } = digest(session.entries, { maxBytes: 8000 });
	const files = partOf(text, "Files");
	expect(files).toContain("r49/f29.ts");
	expect(files.match(/\.ts/g).length + Number(/and (\d+) more/.exec(files)[1])).toBe(1500);
	expect(modifiedFiles).toHaveLength(1500);
});

test("rule files and skills are restored as far as they fit, and the others are named with a reference", () => {
	const session = new SessionBuilder();
	const rule = "Run the linter before each commit.";
	const bodies = times(6, (at) => `Skill ${at} starts here.\n${"Take the next step with care.\n".repeat(70)}`.trim());
	session.tool("read", { path: "packages/api/AGENTS.md" }, rule);
	session.user(`<skill name="s0" location="skills/s0/SKILL.md">\n${bodies[0]}\n</skill>\n\nUse it on the cart.`);
	for (let at = 1; at < 6; at++) session.tool("read", { path: `skills/s${at}/SKILL.md` }, bodies[at]);
	append(session, generateSession({ tokens: 50_000 }));
	const { text } = digest(session.entries, { maxBytes: 48_000 });
	const rules = partOf(text, "Rules");
	expect(rules).toContain(`| ${rule}\n`);
	expect(text).toContain(">/skill:s0 Use it on the cart.</user>");
	const restored = bodies.map((body, at) => {
		const [, ref, leftOut] = new RegExp(`skills/s${at}/SKILL.md \\[(\\w+)\\]( left out)?`).exec(rules);
		expect(recall(session.entries, { ref }).text).toContain(body);
		expect(rules.includes(body.replaceAll("\n", "\n| "))).toBe(!leftOut);
		return !leftOut;
	});
	expect(restored).toEqual([false, false, false, false, true, true]);
});

test("the focus, the sections and the notes come first, and say how far the notes reach", () => {
	const entries = generateSession({ tokens: 30_000 });
	const notes = { text: `It began well. ${log(900)} It ended well.`, throughId: entries[9].id };
	const sections = [{ title: "Goal", text: "Ship it" }];
	const { text } = digest(entries, { maxBytes: 10_000, focus: "refunds", sections, notes });
	const order = `# Focus\nrefunds.*# Goal\nShip it.*\\[${entries[9].id}\\]\nIt began well.*It ended well.*# Story`;
	expect(text).toMatch(new RegExp(order, "s"));
});
