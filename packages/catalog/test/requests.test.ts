import { hash } from "node:crypto";
import { filler, generateSession, script } from "@pi-bellows/testkit";
import { chatRow, gatewayError, rawReply } from "@pi-bellows/testkit/mantice";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { markOverflow } from "../src/requests/overflow.ts";
import { sessionHeaderOf } from "../src/requests/session.ts";
import { createRig, probe, ROUTES } from "./rig.ts";

const HEADER = "x-mantice-session-id";
const effortsSent = (gateway) =>
	gateway.calls.map(({ body }) => JSON.parse(body)).map((body) => body.reasoning_effort ?? body.reasoning?.effort);
const longSession = (lab) => lab.writeSession(generateSession({ seed: 1, tokens: 60_000 }));

test("the session header has the gateway's form", () => {
	expect(sessionHeaderOf("abc")).toBe("pi-f81012138a03cb43c39bf5324eeadc22f9436db58351707c87f8d3198db695bf");
});

describe.each(ROUTES)("%s", (model) => {
	test("one session header goes with every call, the same on resume and new for a new session or fork", async () => {
		await using rig = await createRig();
		const sent = () => [
			...new Set(
				rig.gateway.requests
					.splice(0)
					.flatMap(({ route, headers }) => (route.startsWith("POST") ? [headers[HEADER]] : [])),
			),
		];
		const headerOf = async (pi) =>
			`pi-${hash("sha256", `pi-mantice-session-v1\0${(await pi.send("get_state")).sessionId}`)}`;
		const pi = await rig.rpc({ model });
		const first = await headerOf(pi);
		await pi.prompt("Hi");
		const options = { sessionId: "another", headers: { "x-MANTICE-session-id": "forged", "x-mine": "kept" } };
		for (const method of ["compat", "stream", "streamSimple"]) {
			expect((await probe(pi, "call", { id: model, method, options })).stopReason).toBe("stop");
		}
		expect(rig.gateway.calls.at(-1).headers["x-mine"]).toBe("kept");
		expect(sent()).toEqual([first]);

		const session = await pi.sessionFile();
		const seen = new Set([first]);
		for (const command of ["clone", "new_session"]) {
			await pi.send(command);
			await pi.prompt("Hi");
			expect(sent()).toEqual([await headerOf(pi)]);
			seen.add(await headerOf(pi));
		}
		expect(seen.size).toBe(3);
		await rig.run(["-p", "Again"], { session });
		expect(sent()).toEqual([first]);
	});

	test("the advertised levels are offered, the chosen one is sent, and a refused one is left out", async () => {
		await using rig = await createRig({ rows: [chatRow(model, { thinking: { efforts: ["xhigh", "none", "low"] } })] });
		const pi = await rig.rpc({ model });
		expect((await pi.send("get_available_thinking_levels")).levels).toEqual(["off", "low", "xhigh"]);
		const promptAt = async (level) => {
			await pi.send("set_thinking_level", { level });
			expect(await pi.prompt("Hi")).toBe("ok");
		};
		for (const level of ["off", "xhigh"]) await promptAt(level);
		rig.gateway.rows[0].thinking.efforts = ["low"];
		for (const level of ["xhigh", "xhigh", "low"]) await promptAt(level);
		expect(effortsSent(rig.gateway)).toEqual(["none", "xhigh", "xhigh", undefined, undefined, "low"]);
		expect(pi.notices).toEqual([expect.stringContaining('refused the thinking level "xhigh"')]);
	});

	test("Z.ai's 1261 is compacted and tried once more, and a second one ends the run", async () => {
		await using rig = await createRig();
		const refusal = rawReply(400, '{"error":{"code":"1261","message":"142900 is more than we take"}}', {
			"content-type": "application/json",
		});
		const pi = await rig.rpc({ model, session: longSession(rig.lab) });
		rig.gateway.faults.push(refusal);
		expect(await pi.prompt("Go on")).toBe("ok");
		expect(await pi.compactions()).toHaveLength(1);
		expect(rig.gateway.model.turns).toHaveLength(1);

		rig.gateway.overrides[rig.gateway.calls[0].route] = refusal;
		expect(await pi.prompt("And on")).toMatch(/^error: context_length_exceeded: .*1261/);
	});

	test("six provider errors keep their words and leave the history whole", async () => {
		await using rig = await createRig({}, { settings: { retry: { enabled: false } } });
		const pi = await rig.rpc({ model, session: longSession(rig.lab) });
		const words = "input length (300000) exceeds what is left";
		const errors = [
			[429, "slow_down"],
			[400, "rate_limit_error"],
			[503, "no_route_available"],
			[400, "no_compatible_route"],
			[400, "routes_exhausted"],
		];
		rig.gateway.faults.push(
			...errors.map(([status, code]) => gatewayError(status, code, words)),
			gatewayError(500, "boom"),
		);
		while (rig.gateway.faults.length > 0)
			expect(await pi.prompt("Go on")).toMatch(/^error: (?!.*context_length_exceeded)/);
		expect([await pi.prompt("Go on"), await pi.compactions(), rig.gateway.calls.length]).toEqual(["ok", [], 7]);
		expect(rig.gateway.model.latest.tokens).toBeGreaterThan(45_000);
	});

	test("each change of backend gives one notice, and leaves the window alone", async () => {
		const backends = ["glm-5.3", "glm-5.3", undefined, "kimi\x1b[2J-k3", "glm-5.3"];
		await using rig = await createRig({
			respond: script(...backends.map((backend) => ({ text: "ok", model: backend }))),
		});
		const pi = await rig.rpc({ model });
		const before = (await pi.send("get_state")).model;
		for (const _ of backends) await pi.prompt("Hi");
		const changes = ["glm-5.3", "kimi-k3", "glm-5.3"];
		expect(pi.notices).toEqual(changes.map((backend) => `${model} served by ${backend}`));
		expect(await probe(pi, "backends")).toEqual(
			changes.map((backend) => ({ provider: "mantice", route: model, backend })),
		);
		expect((await pi.send("get_session_stats")).contextUsage.contextWindow).toBe(before.contextWindow);
	});
});

test("another provider gets no header, no rewriting, no notice and no limit", async () => {
	const respond = script({ text: "ok", model: "elsewhere" }, { status: 400, message: '{"code":1261}' });
	await using rig = await createRig({}, { respond });
	const pi = await rig.rpc();
	expect(await pi.prompt("Hi")).toBe("ok");
	expect(await pi.prompt("Hi")).toMatch(/^error: 400/);
	expect([rig.lab.model.latest.headers[HEADER], pi.notices, await probe(pi, "limits")]).toEqual([undefined, [], []]);
});

test("at half the window the digest compacts, with no model call", async () => {
	await using rig = await createRig();
	const pi = await rig.rpc({ model: "fornace-flash", session: longSession(rig.lab) });
	expect(await pi.prompt(filler(100))).toBe("ok");
	expect([(await pi.compactions()).length, rig.gateway.calls.length]).toEqual([1, 1]);
	expect(rig.gateway.model.latest.tokens).toBeLessThan(50_000);
});

describe("overflow wordings", () => {
	test.each([
		"400: Prompt is too long: 142900 tokens > 128000",
		"400: prompt exceeds max length",
		"400: input length (429) exceeds the limit",
		"400: input of 429,000 tokens exceeds model maximum context length",
		"400: too many tokens (1,429,003) for this context, request req-429-a",
		'400: {"code":1261}',
		'400: {"message":"upstream: {\\"code\\":\\"1261\\"}"}',
		"1261: Prompt too big",
		"Prompt 超长",
	])("%s is marked once", (text) => {
		expect(markOverflow(text)).toBe(`context_length_exceeded: ${text}`);
		expect(markOverflow(markOverflow(text))).toBe(markOverflow(text));
	});

	test.each([
		"429: too many tokens in this context",
		"mantice API error (429): prompt is too long",
		'400: {"status":429,"message":"prompt is too long"}',
		"400: Rate limit reached: too many tokens for your context",
		"503: no healthy provider, prompt is too long",
		"400: could not look up the context length of this model",
		'400: {"code":12610}',
	])("%s is left alone", (text) => {
		expect(markOverflow(text)).toBe(text);
	});

	test("a body that Pi's text leaves out still counts", () => {
		expect(markOverflow("400 status code (no body)", { body: '{"code":1261}' })).toMatch(/^context_length_exceeded: /);
	});

	test("no token count reads as a rate limit", () => {
		const count = fc.tuple(fc.stringMatching(/^([1-9]\d{0,2})?$/), fc.stringMatching(/^\d{0,3}$/), fc.boolean());
		const check = ([head, tail, grouped]) => {
			const tokens = Number(`${head}429${tail}`).toLocaleString("en", { useGrouping: grouped });
			expect(markOverflow(`400: error: ${tokens} tokens; prompt is too long`)).toMatch(/^context_length_exceeded: /);
		};
		fc.assert(fc.property(count, check), { seed: 429 });
	});
});
