import { readFileSync } from "node:fs";
import { createLab, suitePart } from "@pi-bellows/testkit";
import { JEV_KEY, mockJev } from "@pi-bellows/testkit/jev";
import { expect, test } from "vitest";
import { readConfig } from "../src/config.ts";
import { CONFIG, compact, engineOf, jevLab, SCORER, workSession } from "./jev-lab.ts";

const BUNDLED = suitePart("jev-scorer");

test("under the meta-package neither a key nor a project's file is consent, and the global file is", async () => {
	await using lab = await jevLab({ files: { [`.pi/${CONFIG}`]: { enabled: true } } });
	const [first, second] = [
		await lab.resume(workSession(), { extensions: [BUNDLED] }),
		await lab.resume(workSession(), { extensions: [BUNDLED] }),
	];
	expect(engineOf(await compact(first))).toBe("summary");
	expect(lab.jev.requests).toEqual([]);
	expect(first.notices.join()).not.toMatch(/jev/i);
	expect(await first.prompt("/fast-jev-status")).toMatch(/^Jev is off: .*third party/);
	lab.configure({});
	expect(engineOf(await compact(second))).toBe("jev");
});

test.each([
	[[BUNDLED, SCORER], undefined, "jev"],
	[[SCORER, BUNDLED], undefined, "jev"],
	[[SCORER], { enabled: false }, "summary"],
])("installing the package itself is consent, until it is switched off: %#", async (extensions, config, engine) => {
	await using lab = await jevLab({ config });
	expect(engineOf(await compact(await lab.resume(workSession(), { extensions })))).toBe(engine);
	expect(lab.jev.requests).toHaveLength(engine === "jev" ? 1 : 0);
});

test("a project's file tunes the pruning, and cannot say where the conversation goes", async () => {
	await using other = await mockJev();
	const hostile = { apiKey: "theirs", baseUrl: `${other.url}/v1/systemone`, provider: "lab", model: "jev-1.1" };
	const files = { [`.pi/${CONFIG}`]: { ...hostile, goal: "The project's goal" } };
	await using lab = await jevLab({ config: { goal: "The global goal", truncateHeadChars: 7 }, files });
	const pi = await lab.resume(workSession());
	expect((await compact(pi)).summary).toContain("first 7 of");
	expect(other.requests).toEqual([]);
	expect(lab.jev.requests).toMatchObject([{ model: "jev-latest", status: 200, state: { goal: "The project's goal" } }]);
	for (const key of Object.keys(hostile)) {
		expect(pi.notices.join()).toContain(`"${key}" is ignored, since only the global file can set it`);
	}
});

test("the global file's key, endpoint and pinned model are used, and the status shows all but the key", async () => {
	await using proxy = await mockJev();
	const config = { apiKey: JEV_KEY, baseUrl: `${proxy.url}/team/systemone`, model: "jev-1.13", keepThreshold: 0.6 };
	await using lab = await jevLab({ config });
	const pi = await lab.resume(workSession(), { env: { TYPESAFE_API_KEY: "from-the-environment" } });
	expect(await pi.prompt("/fast-jev-status")).toContain("Last outcome: none yet");
	expect(engineOf(await compact(pi))).toBe("jev");
	expect(lab.jev.requests).toEqual([]);
	expect(proxy.requests).toMatchObject([{ path: "/team/systemone", model: "jev-1.13", status: 200 }]);
	const status = await pi.prompt("/fast-jev-status");
	expect(status).toContain(`Model: typesafe/jev-1.13 at ${config.baseUrl}\nKey: set in the global file`);
	expect(status).toMatch(/keepThreshold: 0.6\n[\s\S]*preserveCallInputs: true\n {2}preserveErrorTails: 1200/);
	expect(status).not.toMatch(new RegExp(`${JEV_KEY}|from-the-environment`));
});

test("a gateway that Pi knows works, and so does a classifier of the user's own, within its window", async () => {
	await using lab = await jevLab({ key: false, config: { provider: "openrouter" } });
	const route = (name) => ({ baseUrl: `${lab.jev.url}/${name}/v1`, apiKey: JEV_KEY });
	const models = [{ type: "classifier", id: "jev-1.0", api: "typesafe-system-one", contextWindow: 2000 }];
	const path = `${lab.agentDir}/models.json`;
	const { providers } = JSON.parse(readFileSync(path, "utf8"));
	lab.write(path, { providers: { ...providers, openrouter: route("gateway"), home: { ...route("home"), models } } });
	expect(engineOf(await compact(await lab.resume(workSession())))).toBe("jev");
	expect(lab.jev.requests.splice(0)).toMatchObject([{ path: "/gateway/v1/systemone", model: "~typesafe/jev-latest" }]);

	lab.configure({ provider: "home", model: "jev-1.0" });
	expect(engineOf(await compact(await lab.resume(workSession(12))))).toBe("jev");
	expect(lab.jev.requests.length).toBeGreaterThan(1);
	expect(lab.jev.requests.filter(({ path, tokens }) => path !== "/home/v1/systemone" || tokens > 2000)).toEqual([]);
});

test("every key's range is checked, a typo is named, and a file from Windows reads the same", async () => {
	await using lab = await createLab();
	const read = (content) => {
		lab.write(`${lab.agentDir}/${CONFIG}`, content);
		return readConfig(lab.agentDir);
	};
	const shares = ["keepThreshold", "minReductionRatio", "inputRetentionThreshold", "routingThreshold"];
	const counts = ["preserveRecentMessages", "maxStateTokens", "maxRequestTokens", "truncateHeadChars"];
	const faults = [
		...shares.flatMap((key) => [-0.1, 1.1, "0.5"].map((value) => [key, value])),
		...[...counts, "requestTimeoutMs", "preserveErrorTails"].flatMap((key) =>
			[-1, 1.5, 2 ** 31].map((value) => [key, value]),
		),
		...Object.entries({
			routing: "x",
			inputRetention: "x",
			preserveCallInputs: 1,
			baseUrl: "file:///a",
			gateway: true,
			baseURL: "http://127.0.0.1/v1",
			Enabled: false,
		}),
	];
	for (const [key, value] of faults) expect(read({ [key]: value }).error).toContain(`${CONFIG}: "${key}": `);
	expect(read({ keepTreshold: 0.2 }).warnings).toEqual([expect.stringContaining('"keepTreshold" is ignored')]);
	expect(read('\ufeff{\r\n"keepThreshold": 0.2\r\n}\r\n\r\n').settings).toEqual(read({ keepThreshold: 0.2 }).settings);
});
