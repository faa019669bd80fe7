import { alone, call, generateSession, HELPER, script } from "@pi-bellows/testkit";
import { gatewayError, rawReply } from "@pi-bellows/testkit/mantice";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { markOverflow } from "../src/requests/overflow.ts";
import { createRig, probe, ROUTES } from "./rig.ts";

const longSession = (lab, tokens = 60_000) => lab.writeSession(generateSession({ seed: 1, tokens }));
const refusalOf = (error) => rawReply(400, JSON.stringify({ error }), { "content-type": "application/json" });
/** A failure after status 200. The two transports read different halves of it. */
const failedStream = (error) =>
	rawReply(200, `data: ${JSON.stringify({ type: "error", ...error, error })}\n\n`, {
		"content-type": "text/event-stream",
	});

describe.each(ROUTES)("%s", (model) => {
	test("Z.ai's 1261 gives one compaction with no model call and one retry, and endless ones end the run", async () => {
		await using rig = await createRig();
		const { gateway } = rig;
		const refusal = refusalOf({ code: "1261", message: "142900 is more than we take" });
		const pi = await rig.rpc({ model, session: longSession(rig.lab) });
		const session = longSession(rig.lab);
		gateway.faults.push(refusal);
		expect([await pi.prompt("Go on"), (await pi.compactions()).length, gateway.calls.length]).toEqual(["ok", 1, 2]);
		expect(gateway.calls[1].body.length).toBeLessThan(gateway.calls[0].body.length * 0.7);

		await pi.send("switch_session", { sessionPath: session });
		await pi.send("set_model", { provider: "mantice", modelId: model });
		gateway.overrides[gateway.calls[0].route] = refusal;
		expect(await pi.prompt("Go on")).toMatch(/^error: context_length_exceeded: .*1261/);
		// The compactor tries again only while it can make the request smaller.
		const sizes = gateway.calls.slice(2).map(({ body }) => body.length);
		expect(sizes.length).toBeLessThanOrEqual(13);
		expect(sizes.slice(0, -1)).toEqual([...new Set(sizes.slice(0, -1))].sort((a, b) => b - a));
	});

	test("a direct call's overflow is marked too, before or within the stream", async () => {
		await using rig = await createRig();
		const pi = await rig.rpc();
		const replies = [
			refusalOf({ code: 1261 }),
			refusalOf({ message: "input length (142900) exceeds model maximum context length" }),
			gatewayError(400, "context_length_exceeded", "too much", { input_tokens: 2, max_input_tokens: 1 }),
			failedStream({ code: "1261", message: "Prompt exceeds max length" }),
			failedStream({ code: "1261", message: "Prompt 超长" }),
		];
		for (const [index, reply] of replies.entries()) {
			rig.gateway.faults.push(reply);
			expect((await probe(pi, "call", { id: model })).errorMessage, `reply ${index}`).toContain(
				"context_length_exceeded",
			);
		}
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
});

test.each([
	["half of a small window", "fornace-flash", 50_000],
	["200K in a large one", "fornace-max", 200_000],
])("the digest compacts at %s, within the run and with no model call", async (_, model, limit) => {
	const emit = () => call("emit", { tokens: 4000 });
	await using rig = await createRig({ respond: script(...Array.from({ length: 8 }, emit), "done") });
	const session = longSession(rig.lab, limit - 20_000);
	const pi = await rig.rpc({ model, session, extensions: [alone("catalog"), HELPER] });
	expect([await pi.prompt("Go on"), (await pi.compactions()).length, rig.gateway.calls.length]).toEqual(["done", 1, 9]);
	const largest = Math.max(...rig.gateway.model.requests.map(({ tokens }) => tokens));
	expect(largest).toBeGreaterThan(limit - 8000);
	expect(largest).toBeLessThanOrEqual(limit);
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
