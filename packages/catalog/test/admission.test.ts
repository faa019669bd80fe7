import { gatewayError, notAdmitted, rawReply } from "@pi-bellows/testkit/mantice";
import { describe, expect, test } from "vitest";
import { createRig, probe, ROUTES, SHORT_WAITS } from "./rig.ts";

const CODES = [
	"request_capacity_unavailable",
	"upload_authentication_unavailable",
	"gateway_draining",
	"gateway_quiescing",
	"worker_pool_unavailable",
	"worker_capacity_unavailable",
];
const MARK = { "x-mantice-admission": "not-started-v1", "content-type": "application/json" };
const details = { retryable: true, upstream_started: false };
const proof = (changes = {}) =>
	JSON.stringify({ error: { type: "gateway_error", code: "gateway_draining", details, ...changes } });
const waitsOf = (pi) => [...pi.stderr.matchAll(/^wait (\d+)$/gm)].map(([, milliseconds]) => Number(milliseconds));
const messagesOf = async (pi) =>
	(await pi.entries()).flatMap(({ message }) => (message && message.role !== "system" ? message.role : []));

const NEVER_REPLAYED = {
	"another status": [rawReply(429, proof(), MARK)],
	"no marker": [rawReply(503, proof())],
	"another marker": [notAdmitted(undefined, { "x-mantice-admission": "not-started-v2" })],
	"x-should-retry: false": [notAdmitted(undefined, { "x-should-retry": "false" })],
	"an unknown code": [notAdmitted("policy_rejected")],
	"another error type": [rawReply(503, proof({ type: "upstream_error" }), MARK)],
	"work that started": [rawReply(503, proof({ details: { ...details, upstream_started: true } }), MARK)],
	"booleans as text": [rawReply(503, proof({ details: { retryable: "true", upstream_started: "false" } }), MARK)],
	"a body of 4,097 bytes": [rawReply(503, proof().padEnd(4097), MARK)],
	"a huge body": [rawReply(503, proof().padEnd(300_000), MARK)],
	"a body that is not JSON": [rawReply(503, proof().slice(0, -1), MARK)],
	"a body that is not UTF-8": [rawReply(503, Buffer.from(proof({ message: "é" }), "latin1"), MARK)],
	"a slow body": [
		(_request, response) => {
			response.writeHead(503, MARK).write(proof());
			setTimeout(() => response.end(), 4000);
		},
	],
	"a Retry-After over an hour": [notAdmitted(undefined, { "retry-after": "3601" })],
	"a Retry-After in fractions": [notAdmitted(undefined, { "retry-after": "1.5" })],
	"a redirect": [(request, response) => response.writeHead(307, { location: request.url }).end(), notAdmitted()],
	"a dropped connection": [(_request, response) => response.destroy()],
	"a proof within a stream": [rawReply(200, `data: ${proof()}\n\n`, { ...MARK, "content-type": "text/event-stream" })],
	"partial output": [
		(_request, response) => {
			const chunk = { choices: [{ delta: { content: "Half" } }], type: "response.created", response: {} };
			response.writeHead(200, { ...MARK, "content-type": "text/event-stream" });
			response.write(`data: ${JSON.stringify(chunk)}\n\n`, () => response.destroy());
		},
	],
	"a refusal of another field": [gatewayError(400, "invalid_request", "reasoning_content must be passed back")],
};

describe.each(ROUTES)("%s", (model) => {
	test("is sent again, byte for byte, for longer than Pi's retries last", async () => {
		await using rig = await createRig();
		rig.gateway.faults.push(...CODES.map((code) => notAdmitted(code)), rawReply(503, proof().padEnd(4096), MARK));
		const pi = await rig.rpc({ model, env: SHORT_WAITS });
		expect(await pi.prompt("Hi")).toBe("ok");
		const [first] = rig.gateway.calls;
		expect(rig.gateway.calls).toEqual(Array(8).fill(first));
		expect(JSON.parse(first.body).user).toBe("payload-1");
		expect(await messagesOf(pi)).toEqual(["user", "assistant"]);
		expect(waitsOf(pi).map((wait) => wait >= 30_000 && wait <= 60_000)).toEqual(Array(7).fill(true));
		expect(pi.notices).toEqual([
			...[...CODES, CODES[2]].map((code) => expect.stringContaining(code)),
			"Mantice has capacity again.",
		]);
		expect(pi.status("mantice")).toBeUndefined();
	});

	test("a direct call waits too, as long as Retry-After asks, and nothing unproven is replayed", async () => {
		await using rig = await createRig();
		const pi = await rig.rpc({ env: SHORT_WAITS });
		const callWith = async (faults, input) => {
			rig.gateway.requests.length = 0;
			rig.gateway.faults = [...faults];
			const { stopReason } = await probe(pi, "call", { id: model, ...input });
			return [stopReason, rig.gateway.calls.length];
		};
		for (const [name, faults] of Object.entries(NEVER_REPLAYED))
			expect(await callWith(faults), name).toEqual(["error", faults.length]);
		expect(await callWith([notAdmitted()], { cancellable: false })).toEqual(["error", 1]);
		const innerRetry = { options: { maxRetries: 1 } };
		expect(await callWith([gatewayError(500, "boom"), notAdmitted()], innerRetry)).toEqual(["error", 2]);
		expect(waitsOf(pi)).toEqual([]);

		expect(await callWith([notAdmitted(), notAdmitted()], innerRetry)).toEqual(["stop", 3]);
		const inTenMinutes = new Date(Date.now() + 600_000).toUTCString();
		const later = ["3600", inTenMinutes].map((value) => notAdmitted(undefined, { "retry-after": value }));
		expect(await callWith(later, { method: "stream" })).toEqual(["stop", 3]);
		await expect
			.poll(() => waitsOf(pi).slice(1))
			.toEqual([3_600_000, expect.toSatisfy((wait) => wait > 400_000 && wait <= 600_000)]);
		expect((await probe(pi, "call", { id: model })).stopReason).toBe("stop");
	});

	test("cancelling ends the wait as aborted, and so does leaving Pi", async () => {
		await using rig = await createRig();
		const anHour = notAdmitted(undefined, { "retry-after": "3600" });
		rig.gateway.faults.push(anHour, anHour);
		const pi = await rig.rpc({ model });
		const reply = pi.prompt("Hi");
		await expect.poll(() => pi.status("mantice")).toMatch(/retry in 3\d\d\d s/);
		await pi.send("abort");
		await reply;
		expect((await pi.entries()).findLast(({ message }) => message).message.stopReason).toBe("aborted");
		expect([pi.status("mantice"), pi.notices.at(-1), rig.gateway.calls.length]).toEqual([
			undefined,
			"Stopped waiting for Mantice.",
			1,
		]);
		await pi.send("prompt", { message: "Again" });
		await expect.poll(() => pi.status("mantice")).toBeDefined();
		expect(await pi.close()).toBe(0);
	});
});

test("with retries off nothing is replayed, even if they are switched off during the wait", async () => {
	await using rig = await createRig();
	rig.gateway.faults.push(notAdmitted(), notAdmitted());
	const pi = await rig.rpc({ model: "max", env: { ...SHORT_WAITS, SHORT_WAIT_MS: "5000" } });
	const reply = pi.prompt("Hi");
	await pi.waitFor((record) => record.statusKey === "mantice");
	await pi.send("set_auto_retry", { enabled: false });
	expect(await reply).toMatch(/^error: 503/);
	expect(await pi.prompt("Again")).toMatch(/^error: 503/);
	expect([rig.gateway.calls.length, waitsOf(pi).length]).toEqual([2, 1]);
});

test("the terminal counts down, and Escape ends the wait", async () => {
	await using rig = await createRig({ respond: () => "served at last" });
	rig.gateway.faults.push(notAdmitted(undefined, { "retry-after": "900" }));
	const terminal = await rig.tui({ model: "max" });
	const secondsIn = (screen) => Number(/Mantice is busy: retry in (\d+) s/.exec(screen)?.[1]);
	terminal.submit("Hi");
	const first = secondsIn(await terminal.waitFor((screen) => secondsIn(screen) > 0));
	await terminal.waitFor((screen) => secondsIn(screen) < first);
	terminal.press("Escape");
	await terminal.waitFor((screen) => screen.includes("aborted") && !screen.includes("retry in"));
	terminal.submit("Again");
	await terminal.waitFor("served at last");
});
