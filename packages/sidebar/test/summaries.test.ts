import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createLab } from "@pi-bellows/testkit";
import { expect, test } from "vitest";
import { conversation, EXTENSIONS, entriesIn, goal, open, publish, rail } from "./stage.ts";

const models = ["main", "small", "flash"].map((id) => ({ id, contextWindow: 64_000 }));
const agentFiles = { "pi-bellows.json": { summaryModel: "lab/small" } };
const prompt = (number) => `Topic ${number}: please look into why the export drops its last page`;
const label = ({ text }) => `Label ${/Topic (\d+)/.exec(text)[1]}`;

const start = (lab, session) => open(lab, { extensions: EXTENSIONS, session, columns: 200, rows: 50 });
const sessionOf = (lab, prompts) => lab.writeSession(conversation(prompts).entries);
const steps = (file) => entriesIn(file).flatMap((entry) => entry.data?.step ?? []);

async function status(terminal, expected) {
	terminal.submit("/sidebar-summaries status");
	return terminal.waitFor(expected);
}

test("summaryModel labels the newest prompts once, each recorded first, redacted and counted", async () => {
	await using lab = await createLab({ models, agentFiles });
	const secret = `ghp_${"a1B2".repeat(9)}`;
	const prompts = Array.from({ length: 12 }, (_, index) => `${prompt(index + 1)} ${secret} ${"pad ".repeat(2000)}`);
	const session = sessionOf(lab, [...prompts, "Go on"]);
	const recordedBefore = [];
	lab.model.respond = (request) => {
		if (request.model === "main") return "ok";
		recordedBefore.push(steps(session).at(-1));
		return { text: `"\x1b[41m${label(request)}"`, usage: { input: 10_000, output: 0 } };
	};
	const terminal = await start(lab, session);

	const text = await rail(terminal, "Label 4\n");
	expect(text).toContain("Topic 3: please look");
	expect(text).toContain("Go on");
	expect(lab.model.requests.map(label)).toEqual([12, 11, 10, 9, 8, 7, 6, 5, 4].map((number) => `Label ${number}`));
	expect(recordedBefore).toEqual(Array(9).fill("sent"));
	for (const request of lab.model.requests) {
		expect(request).toMatchObject({ model: "small", rejected: undefined });
		expect(request.text).not.toContain(secret);
		expect(request.text.length).toBeLessThan(1700);
	}
	const usage = entriesIn(session).filter(({ type }) => type === "usage");
	expect(usage.map(({ kind, model }) => `${kind} ${model}`)).toEqual(Array(9).fill("sidebar-summary small"));
	await terminal.waitFor("$0.270");

	const resumed = await start(lab, session);
	await rail(resumed, "Label 12");
	resumed.submit(prompt(13));
	await rail(resumed, "Label 13");
	await status(resumed, "10 written, 0 to do, 0 given up; 10 requests sent.");
});

test("without a summary model none is called, and a gateway's flash class is one", async () => {
	await using lab = await createLab({ models, respond: label });
	const terminal = await start(lab, sessionOf(lab, [prompt(1)]));
	await rail(terminal, "Topic 1: please look");
	await status(terminal, "Prompts show their first words.");
	expect(lab.model.requests).toEqual([]);

	const classes = [
		{ id: "main", class: "max" },
		{ id: "small", class: "flash", onlyByName: true },
		{ id: "flash", class: "flash" },
	];
	publish(lab, { classes: { lab: classes }, notes: "none" });
	await rail(terminal, "Label 1");
	expect(lab.model.requests.map(({ model }) => model)).toEqual(["flash"]);
});

test.each([
	["an unknown summaryModel", { "pi-bellows.json": { summaryModel: "lab/typo" } }, "not one of Pi's models"],
	["summaries: false", { ...agentFiles, "pi-bellows-sidebar.json": { summaries: false } }, '"summaries" is false'],
	["a torn record of waits", { ...agentFiles, "pi-bellows-sidebar-wait.json": '{"unt' }, "not valid JSON"],
])("%s sends nothing, even where there is a flash class", async (_, files, reason) => {
	await using lab = await createLab({ models, agentFiles: files });
	publish(lab, { classes: { lab: [{ id: "flash", class: "flash" }] } });
	const terminal = await start(lab, sessionOf(lab, [prompt(1)]));
	await rail(terminal, "Topic 1");
	await status(terminal, new RegExp(`No request is sent: .*${reason}`));
	expect(lab.model.requests).toEqual([]);
});

test("none is made while the goal is paused or out of budget, nor of a prompt that was withdrawn", async () => {
	await using lab = await createLab({ models, agentFiles, respond: label });
	const session = conversation([prompt(1), prompt(2)]);
	session.add({ type: "context_edit", targetId: session.entries[2].id, replacement: null });
	publish(lab, { goal: goal({ status: "paused" }) });
	const terminal = await start(lab, lab.writeSession(session.entries));
	await status(terminal, "the goal is paused");
	publish(lab, { goal: goal({ status: "outOfBudget" }) });
	await rail(terminal, "out of budget");
	await status(terminal, "the goal is out of budget");
	expect(lab.model.requests).toEqual([]);

	publish(lab, { goal: goal() });
	await rail(terminal, "Label 1");
	await status(terminal, /1 written, 0 to do, 1 given up; 1 request sent.*\n Last failure: the prompt was withdrawn/);
});

test("attempts end at two, across restarts, and retry grants exactly one more", async () => {
	const busy = { status: 503, message: "Overloaded", headers: { "retry-after": "0" } };
	await using lab = await createLab({ models, agentFiles, respond: () => busy });
	const session = sessionOf(lab, [prompt(1)]);
	await start(lab, session);
	await expect.poll(() => steps(session)).toEqual(["sent", "failed", "sent", "failed"]);

	const terminal = await start(lab, session);
	await status(terminal, /1 given up; 2 requests sent.*\n Last failure: 503/);
	terminal.submit("/sidebar-summaries retry");
	await expect.poll(() => steps(session).slice(4)).toEqual(["granted", "sent", "failed"]);
	await status(terminal, "1 given up; 3 requests sent");
	expect(lab.model.requests).toHaveLength(3);

	lab.model.respond = label;
	terminal.submit("/sidebar-summaries retry");
	await rail(terminal, "Label 1");
});

test("a refusal is not repeated, and holds the other prompts back for a minute", async () => {
	await using lab = await createLab({ models, agentFiles, respond: () => ({ status: 401, message: "Bad key" }) });
	const session = sessionOf(lab, [prompt(1), prompt(2)]);
	const terminal = await start(lab, session);
	await expect.poll(() => steps(session)).toEqual(["sent", "refused"]);
	await status(terminal, /waiting \d+ s[\s\S]*1 to do, 1 given up[\s\S]*Bad key/);
});

test.each(["openai-completions", "anthropic-messages"])(
	"on %s, Retry-After holds across a restart, a new session and a retry",
	async (api) => {
		const headers = { "retry-after": new Date(Date.now() + 3_600_000).toUTCString() };
		await using lab = await createLab({
			models: models.map((model) => ({ ...model, api })),
			agentFiles,
			respond: () => ({ status: 429, message: "Slow", headers }),
		});
		const session = sessionOf(lab, [prompt(1)]);
		await start(lab, session);
		await expect.poll(() => steps(session)).toEqual(["sent", "failed"]);
		for (const file of [session, sessionOf(lab, [prompt(2)])]) {
			const terminal = await start(lab, file);
			terminal.submit("/sidebar-summaries retry");
			await terminal.waitFor(/waiting 3\d{3} s/);
		}
		expect(lab.model.requests).toHaveLength(1);
	},
);

test("after a restart it recovers by itself, once the wait is over", async () => {
	await using lab = await createLab({ models, agentFiles });
	const times = [];
	lab.model.respond = (request) =>
		times.push(Date.now()) === 1
			? { status: 429, message: "Slow", headers: { "retry-after": "3600" } }
			: label(request);
	const session = sessionOf(lab, [prompt(1)]);
	const first = await start(lab, session);
	await expect.poll(() => steps(session)).toContain("failed");
	first.press("C-d");
	await first.waitFor("To resume this session");

	// The stored hour is cut short, so that the test need not last one.
	const waits = join(lab.agentDir, "pi-bellows-sidebar-wait.json");
	expect(JSON.parse(readFileSync(waits, "utf8")).until.lab).toBeGreaterThanOrEqual(times[0] + 3_600_000);
	const deadline = Date.now() + 4000;
	lab.write(waits, { version: 1, until: { lab: deadline } });
	await rail(await start(lab, session), "Label 1");
	expect(times[1]).toBeGreaterThanOrEqual(deadline);
	expect(times).toHaveLength(2);
});

test("a request that is cut off by an exit still counts", async () => {
	await using lab = await createLab({ models, agentFiles, respond: () => new Promise(() => {}) });
	const session = sessionOf(lab, [prompt(1)]);
	for (const count of [1, 2]) {
		const terminal = await start(lab, session);
		await expect.poll(() => lab.model.requests.length).toBe(count);
		terminal.press("C-d");
		await terminal.waitFor("To resume this session");
	}
	const terminal = await start(lab, session);
	await status(terminal, "1 given up; 2 requests sent");
});
