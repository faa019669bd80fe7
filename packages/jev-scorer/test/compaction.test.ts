import { statSync } from "node:fs";
import { estimateTextTokens, textOf } from "@pi-bellows/compaction-core";
import {
	alone,
	call,
	extendsPrefix,
	filler,
	generateSession,
	Random,
	SessionBuilder,
	script,
} from "@pi-bellows/testkit";
import { expect, test } from "vitest";
import {
	addWork,
	compact,
	engineOf,
	expectInOrder,
	inputOf,
	jevLab,
	SCORER,
	withTail,
	workSession,
} from "./jev-lab.ts";

const random = new Random(3);

test.each([
	["0", () => 0, /scored none of \d+ results at 0.1 or more/],
	["1", () => 1, /same score, so the newest that fit were kept/],
	["at random", () => random.int(0, 1000) / 1000, undefined],
])("a Jev that answers %s gives a bounded, truthful compaction", async (_scores, score, caveat) => {
	await using lab = await jevLab({ jev: { score } });
	const entries = generateSession({ tokens: 36_000 });
	const pi = await lab.resume(entries);
	const compaction = await compact(pi);
	expect(engineOf(compaction)).toBe("jev");
	expect(estimateTextTokens(compaction.summary)).toBeLessThan(14_000);

	await pi.prompt("Go on");
	const span = entries.slice(
		0,
		entries.findIndex(({ id }) => id === compaction.firstKeptEntryId),
	);
	const facts = span.map(({ id, message }) =>
		message.role === "toolResult" ? `→ ${message.isError ? "FAILED" : "ok"} [${id}]` : textOf(message),
	);
	expectInOrder(lab.model.latest.text, facts);
	expect(lab.model.summaries).toEqual([]);
	expect(compaction.usage.input).toBe(lab.jev.requests.reduce((sum, { tokens }) => sum + tokens, 0));
	expect(compaction.details.readFiles.length * compaction.details.modifiedFiles.length).toBeGreaterThan(0);
	const caveats = pi.notices.filter((notice) => notice.startsWith("Jev"));
	expect(caveats).toEqual(caveat ? [expect.stringMatching(caveat)] : []);
	for (const { criteria } of Object.values(lab.jev.requests[0].questions))
		expect(criteria.true).not.toBe(criteria.false);
	expect(pi.errors).toEqual([]);
});

test("the terminal shows an ignored key at start-up, and the warning about scores outlasts the redraw", async () => {
	await using lab = await jevLab({ jev: { score: () => 0 }, config: { keepTreshold: 0.2 } });
	const terminal = await lab.tui({
		extensions: [SCORER],
		session: lab.writeSession(workSession()),
		columns: 200,
		rows: 200,
	});
	await terminal.waitFor('"keepTreshold" is ignored');
	terminal.submit("/compact");
	expect(await terminal.waitFor(/Compacted from [\d,]+ tokens/)).toContain("Jev scored none of 6 results");
});

test("two compactions across a restart keep continuity, and store no second copy", async () => {
	const score = (id, request) => (inputOf(id, request).includes("alpha/1") ? 0.9 : 0);
	await using lab = await jevLab({ jev: { score }, files: { "beta.txt": `${filler(4000)} END-beta` } });
	const first = await lab.resume(workSession());
	const session = await first.sessionFile();
	const before = statSync(session).size;
	const { summary } = await compact(first);
	expect(statSync(session).size - before).toBeLessThan(JSON.stringify(summary).length + 3000);
	await first.close();

	const second = await lab.rpc({ extensions: [SCORER], session });
	expect(await second.prompt("/fast-jev-status")).toMatch(
		/Last outcome: compacted .* Scored 6 calls in 1 request. Results: 1 kept/,
	);
	lab.model.respond = script(call("read", { path: "beta.txt" }), "Read beta.", filler(490));
	await second.prompt("Read beta");
	await second.prompt("And the tail");
	const compaction = await compact(second);
	expect(Object.keys(lab.jev.requests[1].questions)).toHaveLength(4);
	expect(compaction.details.readFiles).toEqual(expect.arrayContaining(["alpha/0.ts", "beta.txt"]));

	const ref = /alpha\/4.ts"} → ok \[(\w+)\]/.exec(compaction.summary)[1];
	lab.model.respond = script(call("fast_recall", { ref }));
	await second.prompt("Recall it");
	const { messages, last } = lab.model.latest;
	expectInOrder(messages[0].text, [
		"Please review alpha.",
		"END-alpha-1",
		"Reviewed alpha.",
		"Read beta",
		"Read beta.",
	]);
	expect(messages[0].text.match(/END-\S+|Please review/g)).toEqual(["Please review", "END-alpha-1"]);
	expect(last.text).toContain(filler(1000, { seed: 4 }).slice(0, 1000));
});

test("a run that passes the limit is compacted by Jev, ahead of the digest, and finishes", async () => {
	const steps = Array.from({ length: 14 }, () => call("read", { path: "big.txt" }));
	await using lab = await jevLab({
		settings: {},
		files: { "big.txt": filler(5000) },
		respond: script(...steps, "done"),
	});
	const pi = await lab.rpc({ extensions: [alone("fast-compaction"), SCORER] });
	expect(await pi.prompt("Read it all")).toBe("done");
	const engines = (await pi.compactions()).map(engineOf);
	expect(new Set(engines)).toEqual(new Set(["jev"]));
	const { turns } = lab.model;
	expect(turns.slice(1).filter((turn, index) => !extendsPrefix(turns[index], turn))).toHaveLength(engines.length);
});

test("an overflow is recovered by Jev", async () => {
	const refusal = { status: 400, message: "prompt is too long: 32000 tokens > 30000 maximum" };
	await using lab = await jevLab({ respond: ({ tokens }) => (tokens > 30_000 ? refusal : "recovered") });
	const pi = await lab.resume(workSession(30));
	expect(await pi.prompt("Go on")).toBe("recovered");
	expect((await pi.compactions()).map(engineOf)).toEqual(["jev"]);
});

test("/compact with instructions goes to the summary, which the next Jev compaction carries verbatim", async () => {
	const written = "## Goal\nShip alpha, and *never* touch `main`.";
	await using lab = await jevLab({ files: { "beta.txt": filler(6000) }, respond: () => written });
	const pi = await lab.resume(workSession());
	expect(engineOf(await compact(pi, { customInstructions: "the rules" }))).toBe("summary");
	expect(lab.jev.requests).toEqual([]);
	lab.model.respond = script(call("read", { path: "beta.txt" }), "Read beta.", filler(490));
	await pi.prompt("Read beta");
	await pi.prompt("And the tail");
	const compaction = await compact(pi);
	expect(engineOf(compaction)).toBe("jev");
	expectInOrder(compaction.summary, [written, "Please review alpha.", "Read beta."]);
});

test("a session that fast-jev-compaction compacted goes on from its raw history", async () => {
	const session = addWork(new SessionBuilder(), "alpha");
	const firstKeptEntryId = session.user("Next.");
	const messages = [{ role: "user", text: "Please review alpha.", toolUses: [] }];
	const details = { readFiles: [], modifiedFiles: [], fastJev: { version: 1, messages, stats: {}, decisions: [] } };
	const summary = "OLD RENDERING Please review alpha.";
	session.add({ type: "compaction", summary, firstKeptEntryId, tokensBefore: 7000, details, fromHook: true });
	await using lab = await jevLab();
	const compaction = await compact(await lab.resume(withTail(addWork(session, "beta"))));
	expectInOrder(compaction.summary, [
		"Please review alpha.",
		"alpha/0.ts",
		"Reviewed alpha.",
		"Next.",
		"Reviewed beta.",
	]);
	expect(compaction.summary).not.toMatch(/OLD RENDERING|Folded/);
});

test("secrets in a prompt, an argument and a result reach neither Jev nor two compactions", async () => {
	const secrets = [`sk-${"a1B2".repeat(10)}`, `ghp_${"c3D4".repeat(9)}`, `AKIA${"E5F6".repeat(4)}`, "hunter2-9x7"];
	const session = new SessionBuilder();
	// The padding puts each secret across a cut.
	session.user(`${"word ".repeat(78)}${secrets[0]} ${"word ".repeat(200)}`);
	const command = `${"echo ".repeat(35)}\n${secrets[1]} ${"x ".repeat(150)}`;
	session.tool("bash", { command, password: secrets[3] }, `${"line ".repeat(58)}${secrets[2]} ${filler(500)}`);
	session.tool("bash", { command: "env" }, `${filler(500)}\nAWS=${secrets[2]}`, { isError: true });
	const config = { goal: `Use ${secrets[0]}` };
	await using lab = await jevLab({
		config,
		jev: { score: (id) => Number(id.startsWith("call")) },
		files: { "b.txt": filler(6000) },
	});
	const pi = await lab.resume(withTail(addWork(session, "alpha")));
	await compact(pi);
	lab.jev.score = () => 1;
	lab.model.respond = script(call("read", { path: "b.txt" }), "Read.", filler(480));
	await pi.prompt(`Read it with ${secrets[1]}`);
	await pi.prompt("And the tail");
	await compact(pi);
	const compactions = await pi.compactions();
	expect(compactions.map(engineOf)).toEqual(["jev", "jev"]);
	for (const text of [
		...lab.jev.requests.map(({ raw }) => raw),
		...compactions.map((entry) => JSON.stringify(entry)),
	]) {
		expect(text).toContain("[redacted]");
		for (const secret of secrets) expect(text).not.toContain(secret.slice(0, 7));
	}
	expect(lab.jev.requests[0].raw).not.toContain("HEAD-alpha");
});
