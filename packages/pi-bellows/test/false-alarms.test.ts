import { readFileSync, writeFileSync } from "node:fs";
import {
	COMPACTION_SUITE,
	createLab,
	filler,
	generateSession,
	HELPER,
	IMAGE,
	prefixBreaks,
	REPOSITORY,
	SessionBuilder,
	script,
	toolTurns,
} from "@pi-bellows/testkit";
import { expect, test } from "vitest";

const extensions = [...COMPACTION_SUITE, HELPER];
const open = (options) => createLab({ agentFiles: { "pi-bellows.json": { notes: "off" } }, ...options });

function sessionWith(build) {
	const session = new SessionBuilder();
	session.user("Begin");
	build(session);
	return session.entries;
}

const usageOf = (input, cacheRead) => {
	const cost = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0, total: 0 };
	return { usage: { input, output: 5, cacheRead, cacheWrite: 0, totalTokens: input + cacheRead + 5, cost } };
};

test.each([
	[
		"details that are never sent",
		(session) => {
			session.tool("read", { path: "a" }, "short");
			session.entries.at(-1).message.details = { log: "x".repeat(3_000_000) };
		},
	],
	[
		"three screenshots of 1.4 MB each",
		(session) => session.tool("read", { path: "a.png" }, Array(3).fill({ ...IMAGE, data: "A".repeat(1_400_000) })),
	],
	[
		"12M tokens spent on a hot cache, and a failed attempt",
		(session) => {
			for (let turn = 0; turn < 400; turn++) {
				session.assistant("ok", usageOf(20, 30_000));
				session.user("More");
			}
			session.assistant([], { stopReason: "error", errorMessage: "500 internal error" });
		},
	],
])("%s cause no reduction", async (_name, build) => {
	await using lab = await open();
	const pi = await lab.rpc({ extensions, session: lab.writeSession(sessionWith(build)) });
	expect([await pi.prompt("Go on"), await pi.prompt("And on")]).toEqual(["ok", "ok"]);
	expect([await pi.compactions(), pi.notices, prefixBreaks(lab.model.turns)]).toEqual([[], [], []]);
});

test("calls that the user interrupted, and malformed entries of ours, hold no compaction up", async () => {
	const entries = sessionWith((session) => {
		for (const type of ["pending", "edits", "notes", "notice", "notes-attempt"]) {
			session.add({ type: "custom", customType: `pi-bellows:${type}`, data: "torn" });
		}
		for (let turn = 0; turn < 12; turn++) {
			session.assistant([{ type: "toolCall", id: `lost_${turn}`, name: "bash", arguments: { command: "sleep 9" } }]);
			session.user(filler(4000, { seed: turn }));
		}
	});
	await using lab = await open();
	const pi = await lab.rpc({ extensions, session: lab.writeSession(entries) });
	expect(await pi.prompt("Go on")).toBe("ok");
	expect([(await pi.compactions()).length, lab.model.rejections, pi.errors]).toEqual([1, [], []]);
});

test("a compacted session whose keys were reordered goes on with the same prompt, tools and prefix", async () => {
	await using lab = await open({ respond: script(...toolTurns(4, 3000)) });
	const session = lab.writeSession(generateSession({ tokens: 38_000 }));
	await lab.run(["-p", "Work"], { extensions, session });
	const reversed = (_key, value) =>
		value?.role || value?.type ? Object.fromEntries(Object.entries(value).reverse()) : value;
	const [header, ...lines] = readFileSync(session, "utf8").trim().split("\n");
	const reorder = (line) => (line.includes('"role":"system"') ? line : JSON.stringify(JSON.parse(line), reversed));
	writeFileSync(session, `${[header, ...lines.map(reorder)].join("\n")}\n`);
	expect(await lab.run(["-p", "Go on"], { extensions, session })).toMatchObject({ stdout: "ok\n", stderr: "" });
	const [first, last] = [lab.model.turns[0], lab.model.latest];
	expect(prefixBreaks(lab.model.turns)).toHaveLength(1);
	expect([last.system, last.tools]).toEqual([first.system, first.tools]);
	expect(last.messages[0].text).not.toContain(first.system.slice(0, 80));
});

test("no tool's schema has a union of literals, which Gemini refuses", async () => {
	await using lab = await open();
	await lab.run(["-p", "Hello"], { extensions: [REPOSITORY] });
	expect(lab.model.latest.tools.length).toBeGreaterThan(10);
	expect(lab.model.latest.tools.filter(({ json }) => /"(const|anyOf)"/.test(json))).toEqual([]);
});
