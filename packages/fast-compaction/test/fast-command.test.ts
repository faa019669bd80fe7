import { alone, call, createLab, filler, generateSession, HELPER, SessionBuilder, script } from "@pi-bellows/testkit";
import { expect, test } from "vitest";

const extensions = [alone("fast-compaction"), HELPER];
const models = [{ id: "main", contextWindow: 200_000 }];
const REPORT = /^Compacted \d+ messages into [\d.]+ KiB \(digest\) in [\d.]+ m?s: \d+k → \d+k tokens, \d+% saved\.$/;

async function start(entries = generateSession({ tokens: 100_000 }), options = {}) {
	const lab = await createLab({ models, ...options });
	const session = lab.writeSession(entries);
	return Object.assign(lab, { entries, session, pi: await lab.rpc({ extensions, session }) });
}

function chineseSession() {
	const session = new SessionBuilder();
	for (let seed = 0; seed < 16; seed++) {
		session.user(`第${seed}条 ${filler(3000, { script: "han", seed })}`);
		session.tokens += 2250;
		session.assistant("好的");
	}
	return session.entries;
}

test("/fast session compacts with no model request, and fast_recall returns what was dropped", async () => {
	await using lab = await start();
	expect(await lab.pi.prompt("/fast session the refund bug")).toMatch(REPORT);
	expect(lab.model.requests).toEqual([]);
	expect(await lab.pi.prompt("/fast session")).toMatch(/already compact/);

	const dropped = lab.entries.find(({ message }) => message.toolName === "read");
	const original = dropped.message.content[0].text;
	const [, name] = /function (\w+)/.exec(original);
	lab.model.respond = script(
		call("fast_recall", { query: name }),
		call("fast_recall", { ref: dropped.id }),
		call("fast_recall", { ref: "nope" }),
	);
	expect(await lab.pi.prompt("Go on")).toBe("ok");
	const [first, searched, opened, missed] = lab.model.turns;
	expect(first.tokens).toBeLessThan(45_000);
	expect(first.text).toContain("the refund bug");
	expect(first.text).not.toContain(original);
	expect(searched.last.text).toContain(dropped.id);
	expect(opened.last.text).toContain(original);
	expect(missed.last.text).toContain("nope");
});

test("/fast session works in print mode, and with no credentials", async () => {
	await using lab = await createLab({ agentFiles: { "models.json": {}, "settings.json": {} } });
	const session = lab.writeSession(generateSession({ tokens: 100_000 }));
	const { code, stderr } = await lab.run(["-p", "/fast session"], { extensions, session });
	expect(code).toBe(0);
	expect(stderr.trim().split("\n").at(-1)).toMatch(REPORT);
});

test.each([
	["an empty session", []],
	["a short one", generateSession({ tokens: 8000 })],
])("%s gets a plain notice", async (_name, entries) => {
	await using lab = await start(entries);
	expect(await lab.pi.prompt("/fast session")).toMatch(/^Nothing to compact/);
	expect(await lab.pi.prompt("/fast preview")).toMatch(/^Nothing to compact/);
	expect(lab.pi.events.filter(({ type }) => type === "compaction_start")).toEqual([]);
});

test("a session that Pi finds small is compacted at the next request, even after a restart", async () => {
	await using lab = await start(chineseSession());
	expect(await lab.pi.prompt("/fast session 部署")).toMatch(/applies at the next request/);
	expect(lab.pi.events.filter(({ type }) => type === "compaction_end")).toEqual([]);
	await lab.pi.close();
	const pi = await lab.rpc({ extensions, session: lab.session });
	await pi.prompt("继续");
	await pi.prompt("再继续");
	expect(lab.model.turns[0].tokens).toBeLessThan(42_000);
	expect(await pi.compactions()).toMatchObject([{ summary: expect.stringContaining("部署") }]);
	expect(pi.notices).toEqual([expect.stringMatching(REPORT)]);
});

test("a busy session is refused, and a failure leaves nothing armed", async () => {
	await using lab = await createLab({ models });
	const veto = `export default (pi) => { const off = pi.on("session_before_compact", () => (off(), { cancel: true })); };`;
	const session = lab.writeSession(generateSession({ tokens: 100_000 }));
	const pi = await lab.rpc({ extensions: [lab.write("veto.ts", veto), ...extensions], session });
	lab.model.respond = script(() => pi.prompt("/fast session"));
	expect(await pi.prompt("Work")).toMatch(/needs an idle session/);
	expect(await pi.prompt(`/fast session ${"x".repeat(130_000)}`)).toMatch(/focus is over 128000 bytes/);
	expect(await pi.prompt("/fast session")).toMatch(/^\/fast session failed: Compaction cancelled/);
	await pi.prompt("Go on");
	expect(await pi.compactions()).toEqual([]);
	await pi.send("compact");
	expect(lab.model.summaries).toHaveLength(1);
});

test("help, preview and status call no model and change nothing", async () => {
	await using lab = await start();
	const { pi } = lab;
	const before = await pi.entries();
	expect(await pi.prompt("/fast")).toMatch(/^\/fast session \[focus\] .*\n\/fast preview .*\n\/fast status /);
	expect(await pi.prompt("/fast bogus")).toMatch(/^There is no \/fast bogus\.\n\/fast session/);
	expect(await pi.prompt("/fast status now")).toMatch(/^\/fast status takes no argument/);
	const preview = await pi.prompt("/fast PREVIEW");
	expect(await pi.prompt("/fast status")).toMatch(
		/^Context +10\dk of 200k tokens \(5\d%\)\nModel +lab\/main\nLimit +184k tokens, set by Pi's threshold\nEngine +digest\n.*\nLast +none$/,
	);
	expect(await pi.entries()).toEqual(before);

	const [, messages, saving] = /replace (\d+ messages).*: (.*saved)\.\nThe newest \d+ messages would stay/.exec(
		preview,
	);
	expect(await pi.prompt("/fast session")).toMatch(new RegExp(`${messages}.*${saving}`));
	expect(await pi.prompt("/fast status")).toMatch(new RegExp(`Last .*Compacted ${messages}`));
	expect(lab.model.requests).toEqual([]);
});

test("fast_session compacts at the end of its turn, with no abort", async () => {
	await using lab = await start(undefined, {
		respond: script(call("fast_session", { focus: "shipping next" }), "done"),
	});
	expect(await lab.pi.prompt("Work")).toBe("done");
	expect(lab.model.requests.map(({ tokens }) => tokens < 45_000)).toEqual([false, true]);
	expect(lab.model.latest.messages[0].text).toContain("shipping next");
	expect(lab.pi.notices).toEqual([expect.stringMatching(REPORT)]);
});

test("in the terminal, subcommands complete and each compaction leaves one notice", async () => {
	await using lab = await createLab({
		models,
		respond: script(call("emit", { tokens: 30_000 }), call("fast_session"), "all done"),
	});
	const terminal = await lab.tui({
		extensions,
		session: lab.writeSession(generateSession({ tokens: 100_000 })),
		columns: 140,
	});
	const notices = (screen) => screen.match(/Compacted \d+ messages/g)?.length;
	terminal.type("/fast pre");
	await terminal.waitFor("Show what /fast session would save");
	terminal.press("Escape");
	await terminal.waitFor((screen) => !screen.includes("Show what"));
	terminal.press("C-u");
	terminal.submit("/fast session focus");
	expect(notices(await terminal.waitFor(/Compacted \d+ messages/))).toBe(1);
	terminal.submit("Work");
	expect(notices(await terminal.waitFor("all done"))).toBe(1);
});
