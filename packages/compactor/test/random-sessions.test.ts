import { readFileSync, writeFileSync } from "node:fs";
import {
	alone,
	COMPACTION_SUITE,
	call,
	createLab,
	filler,
	generateSession,
	HELPER,
	IMAGE,
	SCRIPTS,
	script,
} from "@pi-bellows/testkit";
import * as fc from "fast-check";
import { expect, test } from "vitest";

const MODELS = [
	{ id: "main", contextWindow: 64_000 },
	{ id: "small", contextWindow: 24_000, maxImages: 3 },
	{ id: "large", contextWindow: 500_000, maxBytes: 400_000, api: "anthropic-messages" },
];
const INSTALLS = [COMPACTION_SUITE, ...["gate-trigger", "early-trigger", "auto-trigger"].map((name) => [alone(name)])];

const content = fc.record({
	tokens: fc.constantFrom(5, 300, 4000, 15_000, 40_000, 120_000),
	script: fc.constantFrom(...SCRIPTS),
	images: fc.constantFrom(0, 0, 0, 1, 6),
});
const run = fc.record({
	kind: fc.constant("run"),
	prompt: content,
	turns: fc.array(fc.array(content, { minLength: 1, maxLength: 3 }), { maxLength: 3 }),
	interruption: fc.constantFrom(undefined, undefined, "abort", "steer"),
});
const change = fc.record({
	kind: fc.constantFrom("model", "model", "tree", "fork", "reload", "restart", "compact"),
	choice: fc.nat(1000),
});
const steps = fc.array(fc.oneof(run, change), { minLength: 8, maxLength: 12 });

async function doRun(lab, pi, { prompt, turns, interruption }) {
	const replies = turns.map((results) => ({ calls: results.map((size) => call("emit", size).calls[0]) }));
	const interrupt = async () => {
		if (interruption === "steer") await pi.send("steer", { message: filler(prompt.tokens, { seed: 9 }) });
		else await pi.send("abort");
		return "interrupted";
	};
	lab.model.respond = script(...replies, ...(interruption ? [interrupt] : []));
	const answer = await pi.prompt(filler(prompt.tokens, prompt), { images: Array(prompt.images).fill(IMAGE) });
	expect(answer).toMatch(interruption === "abort" ? /abort/i : /^ok$/);
}

async function doChange(lab, pi, extensions, { kind, choice }) {
	const entries = (await pi.entries()).filter(({ message }) =>
		["user", "assistant", "toolResult"].includes(message?.role),
	);
	const pick = (list) => list[choice % list.length];
	lab.model.respond = script();
	if (kind === "model") await pi.send("set_model", { provider: "lab", modelId: pick(MODELS).id });
	if (kind === "tree") await pi.prompt(`/go-to ${pick(entries).id}`);
	// Earlier forks can leave no prompt but the first.
	const forkPoint = pick(entries.filter(({ message }) => message.role === "user").slice(1));
	if (kind === "fork" && forkPoint) await pi.send("fork", { entryId: forkPoint.id });
	if (kind === "reload") await pi.prompt("/reload-now");
	if (kind === "compact") await pi.send("compact").catch((error) => expect(error.message).toMatch(/compact/i));
	if (kind !== "restart") return pi;
	const session = await pi.sessionFile();
	await pi.close();
	return lab.rpc({ extensions, session });
}

test.each(INSTALLS.map((install, seed) => [seed, install]))(
	"random sessions never get stuck (seed %i)",
	async (seed, install) => {
		const property = fc.asyncProperty(steps, async (sequence) => {
			await using lab = await createLab({ models: MODELS });
			const extensions = [...install, HELPER];
			let pi = await lab.rpc({ extensions, session: lab.writeSession(generateSession({ seed, tokens: 20_000 })) });
			const files = new Map();
			for (const step of [...sequence, { kind: "run", prompt: { tokens: 5, images: 0 }, turns: [] }]) {
				if (step.kind === "run") await doRun(lab, pi, step);
				else pi = await doChange(lab, pi, extensions, step);
				expect(pi.errors).toEqual([]);
				const path = await pi.sessionFile();
				const text = readFileSync(path, "utf8");
				expect(text.startsWith(files.get(path) ?? ""), "raw history only grows").toBe(true);
				files.set(path, text);
			}
			expect(lab.model.rejections.filter((reason) => !/Too Large|too long|maximum context/.test(reason))).toEqual([]);
			const session = await pi.sessionFile();
			await pi.close();
			expect(await lab.run(["-p", "Stock Pi here"], { session })).toMatchObject({ code: 0, stdout: "ok\n" });
		});
		await fc.assert(property, { seed, numRuns: Number(process.env.PI_BELLOWS_RUNS ?? 3), endOnFailure: true });
	},
	1_800_000,
);

test("whatever part of a compaction reached the disk, the session opens and goes on", async () => {
	await using lab = await createLab();
	const session = lab.writeSession(generateSession({ tokens: 40_000 }));
	const start = readFileSync(session).length;
	await lab.run(["-p", `@${lab.write("big.txt", filler(70_000))}`], { extensions: COMPACTION_SUITE, session });
	const whole = readFileSync(session);
	expect(whole.toString("utf8", start)).toMatch(
		/pi-bellows:pending.*pi-bellows:edits.*context_edit.*"compaction".*pi-bellows:notice/s,
	);

	const ends = [];
	for (let end = whole.indexOf("pi-bellows:pending", start); end < whole.length; end++) {
		if (whole[end] === 10) ends.push(end - 20, end + 1);
	}
	for (const end of ends) {
		writeFileSync(session, whole.subarray(0, end));
		const exit = await lab.run(["-p", "Go on", "And on"], { extensions: COMPACTION_SUITE, session });
		expect(exit, `cut at byte ${end}`).toMatchObject({ code: 0, stdout: "ok\n" });
	}
	expect(lab.model.rejections).toEqual([]);
});

test.each(["summary", "request"])("Pi killed during the %s of a compaction goes on after a restart", async (moment) => {
	await using lab = await createLab();
	const options = {
		extensions: [alone("gate-trigger")],
		session: lab.writeSession(generateSession({ tokens: 40_000 })),
	};
	const pi = await lab.rpc(options);
	lab.model.respond = async ({ isSummary }) => void (isSummary === (moment === "summary") && (await pi.kill()));
	await expect(pi.prompt(filler(30_000))).rejects.toThrow(/exited/);
	lab.model.respond = script();
	expect(await (await lab.rpc(options)).prompt("Go on")).toBe("ok");
	expect(lab.model.rejections).toEqual([]);
});
