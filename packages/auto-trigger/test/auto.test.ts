import { readFileSync } from "node:fs";
import { alone, COMPACTION_SUITE, createLab, generateSession, suitePart } from "@pi-bellows/testkit";
import { expect, test } from "vitest";
import { autoLimit } from "../src/rule.ts";

const models = [
	{ id: "main", contextWindow: 100_000 },
	{ id: "other", contextWindow: 100_000 },
];

async function start(config, { extensions = [alone("auto-trigger")], ...options } = {}) {
	const lab = await createLab({ models, ...options });
	const path = `${lab.agentDir}/config/pi-auto-compact/config.json`;
	if (config) lab.write(path, config);
	const pi = await lab.rpc({ extensions, session: lab.writeSession(generateSession({ tokens: 50_000 })) });
	return Object.assign(lab, { pi, path, saved: () => JSON.parse(readFileSync(path, "utf8")) });
}

test("the most specific key wins", () => {
	const config = {
		autoCompactThreshold: 60,
		modelThresholds: { "a/one": 30, one: 35 },
		modelPatterns: [
			{ match: "^a/", threshold: 40 },
			{ match: "two", threshold: 50 },
		],
	};
	const percent = (name, from = config) => {
		const [provider, id] = name.split("/");
		return autoLimit(from, { provider, id, contextWindow: 100 });
	};
	expect(["a/one", "b/one", "a/two", "b/two", "b/constructor"].map((name) => percent(name).tokens)).toEqual([
		30, 35, 40, 50, 60,
	]);
	expect(percent("b/three", { modelThresholds: { one: 35 } })).toMatchObject({ tokens: 70, configured: false });
});

test("the commands write the file, keep its other keys, and name the winning limit", async () => {
	await using lab = await start({ modelPatterns: [{ match: "^x/", threshold: 40 }], note: "mine" });
	const answer = (command, value) => {
		lab.pi.onDialog = () => value;
		return lab.pi.prompt(command);
	};
	expect(await answer("/auto-compact", undefined)).toMatch(/70% in general.*70k tokens, set by auto-trigger\.$/);
	expect(await answer("/auto-compact", "80")).toMatch(/80k tokens, set by auto-trigger \(configured\)/);
	expect(await answer("/auto-compact model", "25")).toMatch(/80% in general, and 25% for main/);
	expect(lab.saved()).toMatchObject({ autoCompactThreshold: 80, modelThresholds: { "lab/main": 25 }, note: "mine" });
	for (const wrong of ["24", "100", "lots"])
		expect(await answer("/auto-compact", wrong)).toMatch(/Nothing was saved.*25 to 99/);
	await answer("/auto-compact model", "default");
	expect(await lab.pi.prompt("/auto-compact 99%")).toMatch(/99% in general.*set by Pi's threshold/);
	expect(lab.saved()).toEqual({
		autoCompactThreshold: 99,
		modelPatterns: [{ match: "^x/", threshold: 40 }],
		note: "mine",
	});
});

test("a model switch applies its threshold at the next check", async () => {
	await using lab = await start({ modelThresholds: { other: 40 } });
	await lab.pi.prompt("One");
	expect(await lab.pi.compactions()).toEqual([]);
	await lab.pi.send("set_model", { provider: "lab", modelId: "other" });
	await lab.pi.prompt("Two");
	expect(await lab.pi.compactions()).toHaveLength(1);
});

test("an invalid edit is reported while the thresholds in use stay, and is never overwritten", async () => {
	await using lab = await start({ autoCompactThreshold: 5 });
	expect(lab.pi.notices).toEqual([
		expect.stringMatching(/config.json: "autoCompactThreshold": must be a percentage from 25 to 99/),
	]);
	expect(await lab.pi.prompt("/auto-compact")).toMatch(/70k tokens/);
	lab.write(lab.path, { autoCompactThreshold: 60 });
	expect(await lab.pi.prompt("/auto-compact")).toMatch(/60k tokens/);
	for (const [content, error] of [
		[{ modelThresholds: { "": 30 } }, /"modelThresholds/],
		[{ modelPatterns: [{ match: "(", threshold: 30 }] }, /"modelPatterns.0.match"/],
		[
			{
				modelPatterns: [
					{ match: "ok", threshold: 30 },
					{ match: "", threshold: 30 },
				],
			},
			/"modelPatterns.1.match"/,
		],
		["{ torn", /not valid JSON/],
	]) {
		lab.write(lab.path, content);
		const said = await lab.pi.prompt("/auto-compact");
		expect(said).toMatch(error);
		expect(said).toMatch(/60k tokens/);
	}
	expect(await lab.pi.prompt("/auto-compact 50")).toMatch(/Nothing was saved/);
	expect(readFileSync(lab.path, "utf8")).toBe("{ torn");
});

test.each([
	["installed by itself", undefined, [alone("auto-trigger")], 1],
	["installed beside the suite", undefined, [...COMPACTION_SUITE, alone("auto-trigger")], 1],
	["configured in the suite", { autoCompactThreshold: 70 }, [suitePart("auto-trigger")], 1],
	["merely part of the suite", undefined, [suitePart("auto-trigger")], 0],
])(
	"with Pi's compaction off and the trigger %s, it follows the user's intent",
	async (_name, config, extensions, count) => {
		const options = {
			extensions,
			settings: { compaction: { enabled: false } },
			models: [{ id: "main", contextWindow: 70_000 }],
		};
		await using lab = await start(config, options);
		await lab.pi.prompt("Go on");
		expect(await lab.pi.compactions()).toHaveLength(count);
	},
);

test("cancelled and failed compactions are told plainly, and logged without content in a rotated log", async () => {
	await using lab = await start({ autoCompactThreshold: 40 }, { respond: () => new Promise(() => {}) });
	const log = lab.write(`${lab.agentDir}/pi-auto-compact.log`, "x".repeat(512 * 1024 + 1));
	const run = lab.pi.prompt("Go on");
	await expect.poll(() => lab.model.summaries.length).toBe(1);
	await lab.pi.send("abort");
	await run;
	lab.model.respond = ({ isSummary }) => (isSummary ? { status: 500, message: "PRIVATE WORDS" } : undefined);
	await lab.pi.prompt("Again");
	expect(lab.pi.notices).toEqual([
		expect.stringMatching(/^Compaction cancelled/),
		expect.stringMatching(/PRIVATE WORDS/),
	]);
	expect(readFileSync(log, "utf8").trim().split("\n").map(JSON.parse)).toEqual([
		{ time: expect.any(String), outcome: "cancelled", cause: "interrupted" },
		{ time: expect.any(String), outcome: "failed", engine: "summary", cause: "500" },
	]);
	expect(readFileSync(`${log}.1`)).toHaveLength(512 * 1024 + 1);
});
