import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { alone, filler, SessionBuilder } from "@pi-bellows/testkit";
import { JEV_KEY } from "@pi-bellows/testkit/jev";
import { expect, test } from "vitest";
import { compact, engineOf, jevLab, SCORER, withTail, workSession } from "./jev-lab.ts";

const never = async ({ signal }) => void (await once(signal, "abort"));
const answered = ({ jev }) =>
	jev.requests.filter(({ status }) => status === 200).flatMap(({ questions }) => Object.keys(questions));

function manyCalls(count, command = (index) => `step ${index}`) {
	const session = new SessionBuilder();
	session.user("Run every step.");
	for (let index = 0; index < count; index++) session.tool("bash", { command: command(index) }, "word ".repeat(80));
	return withTail(session);
}

test.each([
	["no key", { key: false }, /no key for typesafe: set TYPESAFE_API_KEY/],
	["a wrong key", { config: { apiKey: "wrong-one" } }, /\(401\).*Invalid credential \[redacted\]/],
	["an unknown model", { config: { model: "jev-9" } }, /\(400\).*Unknown model/],
	["an unknown provider", { config: { provider: "lab" } }, /Pi has no classifier lab\/jev/],
	["an overloaded service", { jev: { intercept: () => [529, "Overloaded"] } }, /\(529\)/],
	["a timeout", { config: { requestTimeoutMs: 300 }, jev: { intercept: never } }, /did not answer within 300 ms/],
	["a score of 7", { jev: { score: () => 7 } }, /invalid score 7/],
	["a missing answer", { jev: { score: (id) => (id === "call_t3" ? undefined : 1) } }, /did not return an answer/],
	["a state limit that nothing fits", { config: { maxStateTokens: 50 } }, /not even one call fits/],
	["too much pinned", { config: { preserveRecentMessages: 100 }, count: 38 }, /the pinned messages take \d+k tokens/],
	["too small a saving", { config: { keepThreshold: 0 } }, /pruning saves 0%, and minReductionRatio is 0.25/],
	["a value out of range", { config: { keepThreshold: 5 } }, /\.json: "keepThreshold": must be a number from 0 to 1/],
	["a broken file", { config: "{" }, /\.json: it is not valid JSON/],
])("%s declines to the summary, with the reason", async (_fault, { count, ...options }, reason) => {
	await using lab = await jevLab(options);
	const pi = await lab.resume(workSession(count));
	const compaction = await compact(pi);
	expect(compaction.details.bellows).toMatchObject({ engine: "summary" });
	expect(compaction.details.bellows.state).toBeUndefined();
	expect((await pi.prompt("/fast-jev-status")).split("Last outcome: declined: ")[1]).toMatch(reason);
	await expect.poll(async () => JSON.stringify((await pi.entries()).at(-1).data?.skipped)).toMatch(/"engine":"jev"/);
	expect(pi.errors).toEqual([]);
});

test("an automatic compaction gives a silent Jev 10 s, unless requestTimeoutMs is set", async () => {
	const { promise: released, resolve: release } = Promise.withResolvers();
	await using patient = await jevLab({ config: { requestTimeoutMs: 0 }, jev: { intercept: () => released } });
	await using lab = await jevLab({ jev: { intercept: never } });
	const extensions = [SCORER, alone("fast-compaction")];
	const waiting = await patient.resume(workSession(50), { extensions });
	const reply = waiting.prompt("Go on");
	await expect.poll(() => patient.jev.requests.length).toBe(1);

	const pi = await lab.resume(workSession(50), { extensions });
	expect(await pi.prompt("Go on")).toBe("ok");
	expect((await pi.compactions()).map(engineOf)).toEqual(["digest"]);
	expect(lab.jev.requests.map(({ signal }) => signal.aborted)).toEqual([true]);
	await pi.close();
	const restarted = await lab.rpc({
		extensions,
		session: (await pi.waitFor(({ data }) => data?.sessionFile)).data.sessionFile,
	});
	expect(await restarted.prompt("/fast-jev-status")).toContain("declined: Jev did not answer within 10.0 s");

	release();
	expect(await reply).toBe("ok");
	expect((await waiting.compactions()).map(engineOf)).toEqual(["jev"]);
});

test("Escape cancels the requests, and nothing is applied", async () => {
	await using lab = await jevLab({ jev: { intercept: never } });
	const pi = await lab.resume(workSession());
	const outcome = pi.send("compact").catch((error) => error.message);
	await expect.poll(() => lab.jev.requests.length).toBe(1);
	await pi.send("abort");
	expect(await outcome).toMatch(/cancel|abort/i);
	await expect.poll(() => lab.jev.requests[0].signal.aborted).toBe(true);
	expect([await pi.compactions(), lab.model.summaries, pi.errors]).toEqual([[], [], []]);
});

test("a new session cancels a pending request, and a late answer changes nothing", async () => {
	const { promise: released, resolve: release } = Promise.withResolvers();
	await using lab = await jevLab({ config: { requestTimeoutMs: 0 }, jev: { intercept: () => released } });
	const pi = await lab.resume(workSession());
	const session = await pi.sessionFile();
	const outcome = pi.send("compact").catch((error) => error.message);
	await expect.poll(() => lab.jev.requests.length).toBe(1);
	await pi.send("new_session");
	await expect.poll(() => lab.jev.requests[0].signal.aborted).toBe(true);
	release();
	await outcome;
	expect(await pi.prompt("Hello")).toBe("ok");
	expect([await pi.compactions(), pi.errors]).toEqual([[], []]);
	expect(readFileSync(session, "utf8")).not.toContain('"type":"compaction"');
});

test("batches obey both limits with the third question counted, and at most four are in flight", async () => {
	const config = { maxStateTokens: 1500, maxRequestTokens: 4000, inputRetention: "jev" };
	await using lab = await jevLab({ config, jev: { limits: { request: 4000, state: 1600 } } });
	// The first replies are held until a client without a bound would have sent more.
	lab.jev.intercept = async () => {
		await expect.poll(() => lab.jev.requests.length).toBeGreaterThanOrEqual(4);
		await pi.send("get_state");
	};
	const pi = await lab.resume(manyCalls(150));
	expect(engineOf(await compact(pi))).toBe("jev");
	expect(lab.jev.requests.length).toBeGreaterThan(10);
	expect(lab.jev.requests.filter(({ status }) => status !== 200)).toEqual([]);
	expect([answered(lab).length, new Set(answered(lab)).size, lab.jev.peak]).toEqual([450, 450, 4]);
});

test("by default one request may pass 32k tokens, and hashes do not overflow it", async () => {
	await using lab = await jevLab();
	await compact(await lab.resume(manyCalls(170)));
	expect(lab.jev.requests).toHaveLength(1);
	expect(lab.jev.requests[0].tokens).toBeGreaterThan(32_000);
	await compact(await lab.resume(manyCalls(170, () => randomBytes(200).toString("base64"))));
	expect(new Set(lab.jev.requests.map(({ status }) => status))).toEqual(new Set([200]));
});

test("a request that is refused as too large is halved, and a rate limit is retried", async () => {
	const failures = [[429, "Slow down"]];
	await using lab = await jevLab({ jev: { limits: { request: 6000, state: 6000 }, intercept: () => failures.pop() } });
	expect(engineOf(await compact(await lab.resume(manyCalls(80))))).toBe("jev");
	expect(new Set(lab.jev.requests.map(({ status }) => status))).toEqual(new Set([400, 429, 200]));
	expect(new Set(answered(lab)).size).toBe(160);
});

test("when one batch fails nothing is applied, and what the others cost is still counted", async () => {
	await using lab = await jevLab({ config: { maxRequestTokens: 4000 } });
	lab.jev.intercept = (request) => (lab.jev.requests.indexOf(request) === 6 ? [422, []] : undefined);
	const pi = await lab.resume(manyCalls(200));
	expect(engineOf(await compact(pi))).toBe("summary");
	const usage = (await pi.entries()).find(({ type, model }) => type === "usage" && model === "jev");
	expect(usage.usage.input).toBeGreaterThan(0);
	expect(JSON.stringify(await pi.entries())).not.toContain(JEV_KEY);
});

test("routing asks first, from counts alone, and a span without results is not sent at all", async () => {
	await using lab = await jevLab({ config: { routing: "jev", routingThreshold: 0.6 } });
	const declined = await lab.resume(workSession());
	expect(engineOf(await compact(declined))).toBe("summary");
	expect(await declined.prompt("/fast-jev-status")).toContain("0.50 for this span, under routingThreshold 0.6");
	expect(lab.jev.requests).toHaveLength(1);
	expect(lab.jev.requests[0].state).toMatchObject({ toolCalls: 6, errorResults: 0, distinctTools: 1 });
	expect(Object.values(lab.jev.requests[0].state).filter(Number.isInteger)).toHaveLength(8);

	lab.jev.score = () => 0.6;
	const prose = new SessionBuilder();
	prose.user("Talk.");
	prose.assistant(filler(5000));
	expect(engineOf(await compact(await lab.resume(withTail(prose))))).toBe("summary");
	expect(lab.jev.requests).toHaveLength(1);
	expect(engineOf(await compact(await lab.resume(workSession())))).toBe("jev");
});
