import {
	alone,
	createLab,
	DEFAULT_SUMMARY,
	filler,
	generateSession,
	HELPER,
	script,
	toolTurns,
} from "@pi-bellows/testkit";
import { expect, test } from "vitest";
import { gateLimit } from "../src/rule.ts";

async function start(config, options = {}) {
	const lab = await createLab({ models: [{ id: "main", contextWindow: 256_000 }], ...options });
	const configure = (content) => lab.write(`${lab.agentDir}/pi-gate-compact.json`, content);
	if (config) configure(config);
	const session = lab.writeSession(generateSession({ tokens: 36_000 }));
	return Object.assign(lab, { configure, pi: await lab.rpc({ extensions: [alone("gate-trigger"), HELPER], session }) });
}

const kinds = ({ requests }) => requests.map(({ isSummary }) => (isSummary ? "summary" : "turn")).join(" ");

test.each([
	[{}, 1_000_000, 300_000, false],
	[{}, 256_000, 230_400, false],
	[{ percent: 12.5 }, 200_000, 25_000, true],
	[{ percent: 95 }, 1_000_000, 300_000, false],
	[{ tokens: 50_000 }, 200_000, 50_000, true],
	[{ tokens: 500_000 }, 200_000, 180_000, false],
])("%j on a window of %i gives %i", (config, contextWindow, tokens, configured) => {
	expect(gateLimit(config, { contextWindow })).toMatchObject({ tokens, configured });
});

test("it compacts in the middle of a run with Pi's summary, and the run goes on", async () => {
	await using lab = await start({ tokens: 50_000 }, { respond: script(...toolTurns(3, 7000), "done") });
	expect(await lab.pi.prompt("Work")).toBe("done");
	expect(kinds(lab.model)).toBe("turn turn summary turn turn");
	expect(lab.model.latest.messages[0].text).toContain(DEFAULT_SUMMARY);
	expect(lab.model.latest.messages[0].text).toMatch(/<modified-files>\n[^<]*src\//);
});

test("a finishing run is left alone, and the next prompt is compacted first", async () => {
	await using lab = await start({ tokens: 45_000 }, { respond: script(filler(8000)) });
	await lab.pi.prompt("Write a lot");
	expect(await lab.pi.compactions()).toEqual([]);
	await lab.pi.prompt("Next");
	expect(kinds(lab.model)).toBe("turn summary turn");
});

test("/gate-compact shows configuration, trigger, usage and state, and edits need no reload", async () => {
	await using lab = await start();
	expect(await lab.pi.prompt("/gate-compact")).toMatch(
		/percent 90 \(default\), tokens 300000 \(default\).*\nTrigger +230,400 .*\nContext +\d+k of 256k.*\nLimit +230k tokens, set by gate-trigger\nState +armed/,
	);
	lab.configure('\ufeff{\r\n  "percent": 12.5\r\n}\r\n');
	expect(await lab.pi.prompt("/gate-compact")).toMatch(/Trigger +32,000 .*gate-trigger \(configured\)/s);
	await lab.pi.prompt("Go on");
	expect(kinds(lab.model)).toBe("summary turn");
});

test("an invalid file disables it, with an error that names the key, until it is fixed", async () => {
	await using lab = await start();
	for (const [content, error] of [
		[{ tokens: 1000, percentage: 5 }, /"percentage" \(accepted: \$schema, percent, tokens\)/],
		[{ tokens: 1000, percent: 0 }, /"percent": must be a number above 0 and at most 100/],
		[{ tokens: 1000, percent: 100.5 }, /"percent"/],
		[{ tokens: 1000.5 }, /"tokens": must be a whole number above 0/],
		[{ tokens: "1000" }, /"tokens"/],
		['{ "tokens": 1000,', /not valid JSON/],
		["[]", /expected object/],
	]) {
		lab.configure(content);
		expect(await lab.pi.prompt("Go on")).toBe("ok");
		expect(lab.pi.notices.at(-1)).toMatch(error);
		expect(await lab.pi.prompt("/gate-compact")).toMatch(/pi-gate-compact.json.*State +disabled/s);
	}
	expect(lab.model.summaries).toEqual([]);
	lab.configure({ tokens: 30_000 });
	await lab.pi.prompt("Go on");
	expect(lab.model.summaries).toHaveLength(1);
});

test("it is inactive while Pi's compaction is off", async () => {
	await using lab = await start({ tokens: 20_000 }, { settings: { compaction: { enabled: false } } });
	await lab.pi.prompt("Go on");
	expect(kinds(lab.model)).toBe("turn");
	expect(await lab.pi.prompt("/gate-compact")).toMatch(/State +disabled/);
});

test("a failing summary is suspended until the context is back under the limit", async () => {
	const respond = ({ isSummary }) => (isSummary ? { status: 500, message: "down" } : undefined);
	await using lab = await start({ tokens: 45_000 }, { respond });
	expect(await lab.pi.prompt(filler(50_000))).toBe("ok");
	expect(lab.pi.notices).toEqual([expect.stringMatching(/summary engine was not used: .*down/)]);
	expect(await lab.pi.prompt("/gate-compact")).toMatch(/State +suspended/);
	await lab.pi.prompt("Still over the limit");
	await lab.pi.prompt("Now under it");
	expect(kinds(lab.model)).toBe("summary turn turn turn");
	expect(await lab.pi.prompt("/gate-compact")).toMatch(/State +armed/);
});

test.each([
	["in the middle of a run", 45_000],
	["before a prompt", 30_000],
])("Escape drops a summary in progress %s", async (_name, tokens) => {
	const turns = script(...toolTurns(1, 9000));
	await using lab = await start(
		{ tokens },
		{ respond: (request) => (request.isSummary ? new Promise(() => {}) : turns(request)) },
	);
	const run = lab.pi.prompt("Work");
	await expect.poll(() => lab.model.summaries.length).toBe(1);
	expect(await lab.pi.prompt("/gate-compact")).toMatch(/State +compacting/);
	await lab.pi.send("abort");
	await run;
	expect(await lab.pi.compactions()).toEqual([]);
	expect(lab.model.requests.at(-1).isSummary).toBe(true);
	expect(await lab.pi.prompt("/gate-compact")).toMatch(/State +armed/);
});
