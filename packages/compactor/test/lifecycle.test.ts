import { readFileSync } from "node:fs";
import {
	alone,
	COMPACTION_SUITE,
	call,
	createLab,
	filler,
	generateSession,
	HELPER,
	prefixBreaks,
	SessionBuilder,
	script,
	toolTurns,
} from "@pi-bellows/testkit";
import { describe, expect, test } from "vitest";

const SUITE = [...COMPACTION_SUITE, HELPER];
const GATE = [alone("gate-trigger"), HELPER];
const open = (options) => createLab({ agentFiles: { "pi-bellows.json": { notes: "off" } }, ...options });
const resume = (lab, tokens, extensions) =>
	lab.rpc({ extensions, session: lab.writeSession(generateSession({ tokens })) });
const foreign = (lab, body) => lab.write("foreign.ts", `export default (pi) => { ${body} };`);

/** Holds every summary back until `release` is called. */
function slowSummaries(lab, respond = script()) {
	const { promise, resolve } = Promise.withResolvers();
	lab.model.respond = (request) => (request.isSummary ? promise : respond(request));
	return { release: resolve, started: () => expect.poll(() => lab.model.summaries.length).toBeGreaterThan(0) };
}

describe("a compaction between a call and its result", () => {
	function seeded(keep) {
		const session = new SessionBuilder();
		session.user("Begin");
		const ids = { call: session.assistant([{ type: "toolCall", id: "c1", name: "read", arguments: { path: "a" } }]) };
		const compact = () =>
			session.add({ type: "compaction", summary: "Earlier", firstKeptEntryId: ids[keep], tokensBefore: 9 });
		if (keep === "call") compact();
		ids.result = session.result("c1", "read", "the orphan's text");
		if (keep === "result") compact();
		session.assistant("Read it");
		return { entries: session.entries, ref: ids.result };
	}

	test.each(["call", "result"])("that keeps from the %s on is repaired, for stock Pi too", async (keep) => {
		await using lab = await open({ respond: script("first", ...toolTurns(30, 2000), "done") });
		const { entries, ref } = seeded(keep);
		const session = lab.writeSession(entries);
		const first = await lab.rpc({ extensions: SUITE, session });
		expect(await first.prompt("Hello")).toBe("first");
		await first.close();
		const copy = lab.write("copy.jsonl", readFileSync(session, "utf8"));
		const pi = await lab.rpc({ extensions: SUITE, session });
		expect(await pi.prompt("Work")).toBe("done");
		lab.model.respond = script(call("fast_recall", { ref }));
		await pi.prompt("Recall");
		expect(lab.model.latest.last.text).toContain("the orphan's text");
		expect(await lab.run(["-p", "Stock"], { session: copy })).toMatchObject({ code: 0 });
		expect(lab.model.rejections).toEqual([]);
	});
});

test("signed thinking is kept unchanged with its calls, or folded whole", async () => {
	const models = [{ id: "main", contextWindow: 64_000, api: "anthropic-messages", config: { reasoning: true } }];
	const turns = toolTurns(40, 2500).map((turn, index) => ({ ...turn, thinking: `Step ${index}. ${filler(200)}` }));
	turns[20].calls.push({ name: "emit", arguments: { tokens: 90_000 } });
	await using lab = await open({ models, respond: script(...turns, "done") });
	const pi = await lab.rpc({ extensions: SUITE });
	expect(await pi.prompt("Work")).toBe("done");
	expect(lab.model.rejections).toEqual([]);
	const replies = lab.model.turns.flatMap(({ messages }) => messages.filter(({ role }) => role === "assistant"));
	expect(replies.every(({ thinking }) => thinking)).toBe(true);
	expect((await pi.compactions()).length).toBeGreaterThan(1);
});

test("input queued during a slow compaction arrives once, in order, on the compacted context", async () => {
	await using lab = await open();
	const summaries = slowSummaries(lab, script(...toolTurns(1, 9000)));
	const pi = await resume(lab, 40_000, GATE);
	const run = pi.prompt("Work");
	await summaries.started();
	await pi.send("steer", { message: "STEER" });
	await pi.send("follow_up", { message: "FOLLOW" });
	summaries.release();
	await run;
	expect(lab.model.turns.map(({ last }) => last.text)).toEqual(["Work", "STEER", "FOLLOW"]);
	expect(lab.model.latest.text.match(/<summary>|STEER|FOLLOW/g)).toEqual(["<summary>", "STEER", "FOLLOW"]);
});

test("all triggers, Pi's threshold and fast_session at once give one compaction", async () => {
	const agentFiles = {
		"pi-gate-compact.json": { tokens: 44_000 },
		"config/pi-auto-compact/config.json": { autoCompactThreshold: 69 },
		"pi-bellows.json": { notes: "off" },
	};
	const calls = [...call("emit", { tokens: 14_000 }).calls, ...call("fast_session").calls];
	await using lab = await open({ agentFiles, respond: script({ calls }, ...toolTurns(1, 10), "done") });
	const pi = await resume(lab, 40_000, SUITE);
	expect(await pi.prompt("Work")).toBe("done");
	expect(await pi.compactions()).toHaveLength(1);
	expect([pi.notices.length, pi.errors, pi.events.filter(({ type }) => type === "compaction_start")]).toEqual([
		1,
		[],
		[],
	]);
});

test("Pi's threshold before a prompt is answered with our cut, and no second compaction follows", async () => {
	await using lab = await open();
	const pi = await resume(lab, 55_000, SUITE);
	await pi.prompt("Go on");
	expect(pi.events.filter(({ type }) => type === "compaction_start")).toMatchObject([{ reason: "threshold" }]);
	expect(await pi.compactions()).toMatchObject([{ details: { bellows: { engine: "digest" } } }]);
	expect(lab.model.requests.map(({ tokens }) => tokens < 0.6 * 44_800)).toEqual([true]);
	expect(pi.notices).toHaveLength(1);
});

test("a reply that was cut short is compacted for and retried, as Pi would", async () => {
	await using lab = await open({ respond: script({ text: "cut", stop: "length" }, "whole") });
	const pi = await resume(lab, 40_000, SUITE);
	expect(await pi.prompt("Go on")).toBe("whole");
	expect(await pi.compactions()).toMatchObject([{ details: { bellows: { engine: "digest" } } }]);
});

test.each([
	["reported", undefined],
	["omitted", false],
])("old usage starts no second compaction, with usage %s afterwards", async (_name, usage) => {
	await using lab = await open({ respond: () => ({ text: "ok", usage }) });
	const pi = await resume(lab, 60_000, SUITE);
	await pi.prompt("/fast session");
	await pi.prompt("/remark A custom message");
	await pi.prompt("One");
	await pi.prompt("Two");
	expect(await pi.compactions()).toHaveLength(1);
	expect(lab.model.turns.map(({ maxOutput }) => maxOutput)).toEqual([8192, 8192]);
});

test("a provider that reports no usage is still kept under the limit", async () => {
	await using lab = await open({ respond: script(...toolTurns(40, 2000).map((turn) => ({ ...turn, usage: false }))) });
	await (await lab.rpc({ extensions: SUITE })).prompt("Work");
	expect(Math.max(...lab.model.turns.map(({ tokens }) => tokens))).toBeLessThan(46_000);
});

test("hovering at the limit changes the prefix only at compactions, across a resume and a fork", async () => {
	await using lab = await open();
	let pi = await resume(lab, 41_000, SUITE);
	for (let turn = 0; turn < 30; turn++) {
		await pi.prompt(filler(250, { seed: turn }));
		if (turn === 20) await pi.send("clone");
		if (turn !== 14) continue;
		const session = await pi.sessionFile();
		await pi.close();
		pi = await lab.rpc({ extensions: SUITE, session });
	}
	expect([prefixBreaks(lab.model.turns).length, (await pi.compactions()).length]).toEqual([1, 1]);
});

test("a request that is reduced on its way is committed byte for byte, with system messages in the conversation", async () => {
	const compat = { supportsMidConvoSystemMessages: true };
	await using lab = await open({ models: [{ id: "main", contextWindow: 64_000, config: { compat } }] });
	const pi = await lab.rpc({ extensions: SUITE });
	await pi.prompt("First");
	lab.write("AGENTS.md", "A new rule");
	await pi.prompt("/reload-now");
	await pi.prompt("Second");
	await pi.prompt(filler(88_000));
	await pi.prompt("Third");
	expect(lab.model.latest.messages.some(({ role }) => role === "system")).toBe(true);
	expect(prefixBreaks(lab.model.turns)).toEqual([]);
});

test.each(["new_session", "clone"])("a summary that is pending at %s is discarded", async (action) => {
	await using lab = await open();
	const summaries = slowSummaries(lab);
	const pi = await resume(lab, 40_000, GATE);
	await pi.send("prompt", { message: filler(9000) });
	await summaries.started();
	await pi.send(action);
	await expect.poll(() => lab.model.summaries[0].signal.aborted).toBe(true);
	summaries.release("LATE");
	lab.model.respond = script();
	await expect.poll(async () => (await pi.send("get_state")).isStreaming).toBe(false);
	expect(await pi.prompt("Still here?")).toBe("ok");
	expect(JSON.stringify(await pi.entries())).not.toContain("LATE");
	expect(pi.errors).toEqual([]);
});

describe("beside other extensions", () => {
	test("an answer that erases ours is reported once", async () => {
		await using lab = await open();
		const pi = await resume(lab, 55_000, [...SUITE, foreign(lab, `pi.on("session_before_compact", () => ({}));`)]);
		await pi.prompt("Go on");
		lab.model.respond = script(...toolTurns(3, 4000));
		await pi.prompt("More");
		await pi.send("compact");
		expect(await pi.compactions()).toHaveLength(2);
		expect(pi.notices).toEqual([expect.stringMatching(/^Another extension overrode/)]);
	});

	test("an observer changes nothing", async () => {
		await using lab = await open();
		const pi = await resume(lab, 55_000, [...SUITE, foreign(lab, `pi.on("session_before_compact", () => {});`)]);
		await pi.prompt("Go on");
		expect([lab.model.summaries, pi.notices]).toEqual([[], [expect.stringMatching(/^Compacted/)]]);
	});

	test("a handler that drops our entries is reported once, and requests still fit with a steady prefix", async () => {
		await using lab = await open({
			settings: { compaction: { reserveTokens: 0 } },
			respond: script(...toolTurns(20, 2000), "done"),
		});
		const pi = await resume(lab, 40_000, [...SUITE, foreign(lab, `pi.on("turn_end", () => ({ entries: [] }));`)]);
		expect(await pi.prompt("Work")).toBe("done");
		expect([lab.model.rejections, pi.notices]).toEqual([[], [expect.stringMatching(/^Another extension overrode/)]]);
		expect(prefixBreaks(lab.model.turns).length).toBeLessThanOrEqual(3);
	});

	test("their changes to a request and their boundary entries are kept", async () => {
		await using lab = await open();
		const body = `pi.on("context", ({ messages }) => ({ messages: [
				...JSON.parse(JSON.stringify(messages).replaceAll("HUSH", "****")), { role: "user", content: "INJECTED", timestamp: 1 }] }));
			pi.on("turn_end", ({ entries }) => ({ entries: [...entries, { type: "custom", customType: "theirs" }] }));`;
		const pi = await resume(lab, 40_000, [foreign(lab, body), ...SUITE]);
		await pi.prompt(`HUSH ${filler(88_000)}`);
		expect(lab.model.latest.messages.slice(-2).map(({ text }) => text.slice(0, 4))).toEqual(["****", "INJE"]);
		expect((await pi.entries()).map((entry) => entry.customType)).toEqual(
			expect.arrayContaining(["theirs", "pi-bellows:notice"]),
		);
	});
});

test("with Pi's compaction turned off, nothing is compacted, and a refusal says the way out", async () => {
	await using lab = await open({ settings: { compaction: { enabled: false } } });
	const pi = await resume(lab, 50_000, SUITE);
	expect(await pi.prompt("Go on")).toBe("ok");
	expect(await pi.prompt(filler(20_000))).toMatch(/^error/);
	expect(await pi.compactions()).toEqual([]);
	expect(pi.notices).toEqual([expect.stringMatching(/Automatic compaction is off: run \/compact/)]);
});

test("the kept tail follows keepRecentTokens and its model override", async () => {
	const compaction = { keepRecentTokens: 15_000, modelOverrides: { "lab/main": { keepRecentTokens: 3000 } } };
	await using lab = await open({ settings: { compaction } });
	const pi = await resume(lab, 46_000, GATE);
	await pi.prompt(filler(1000));
	expect(lab.model.latest.tokens).toBeLessThan(7000);
});

test("a system prompt that grows in the middle of a session is counted before its first request", async () => {
	await using lab = await open();
	const body = `pi.on("before_agent_start", ({ prompt, systemPrompt }) =>
		prompt === "Grow" ? { systemPrompt: systemPrompt + ${JSON.stringify(filler(30_000))} } : undefined);`;
	const pi = await resume(lab, 38_000, [...SUITE, foreign(lab, body)]);
	expect([await pi.prompt("Before"), await pi.prompt("Grow")]).toEqual(["ok", "ok"]);
	expect(lab.model.latest.tokens).toBeGreaterThan(30_000);
	expect(lab.model.rejections).toEqual([]);
});

test.each([
	["a section", `event.systemPromptOptions.appendSystemPrompt = large`],
	["a tool", `pi.registerTool({ name: "large", description: large, parameters: { type: "object" }, execute() {} })`],
])("so is %s that a later run adds", async (_, change) => {
	await using lab = await open();
	const body = `const large = ${JSON.stringify(filler(30_000))};
		pi.on("before_agent_start", (event) => { if (event.prompt === "Grow") ${change}; });`;
	const pi = await resume(lab, 38_000, [...SUITE, foreign(lab, body)]);
	expect([await pi.prompt("Before"), await pi.prompt("Grow")]).toEqual(["ok", "ok"]);
	expect(lab.model.latest.tokens).toBeGreaterThan(30_000);
	expect(await pi.compactions()).toHaveLength(1);
	expect(lab.model.rejections).toEqual([]);
});

test("so is a prompt that grew while the session was closed", async () => {
	await using lab = await open();
	const session = lab.writeSession(generateSession({ tokens: 38_000 }));
	await lab.run(["-p", "Before"], { extensions: SUITE, session });
	lab.write("AGENTS.md", filler(30_000));
	expect(await lab.run(["-p", "After"], { extensions: SUITE, session })).toMatchObject({ stdout: "ok\n" });
	expect(lab.model.rejections).toEqual([]);
});
