import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gatewayError, rawReply, startGateway } from "@pi-bellows/testkit/mantice";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fetchCatalog, readCatalog, warningsOf } from "../src/models.ts";
import { planGroups, routingOf } from "../src/setup/plan.ts";
import { isProduction } from "../src/setup/production.ts";
import { parseSetupArguments, runSetup } from "../src/setup.ts";
import { createRig, idsIn, routesOf } from "./rig.ts";

const KEY = "sk-acme-0123456789";
const facts = (id, tier, changes = {}) => ({
	model_key: `acme/${id}`,
	tier,
	release_date: "2026-06-01",
	max_input_tokens: 400_000,
	max_output_tokens: 32_000,
	input_cost: 1e-6,
	output_cost: 4e-6,
	reasoning: false,
	modalities: { input: ["text"], output: ["text"] },
	...changes,
});
const FRONTIER = [
	facts("Grand-Opus", "opus", { input_cost: 5e-6, modalities: { input: ["text", "image"], output: ["text"] } }),
	facts("flagship-5", "base", { reasoning: true, output_cost: 9e-6 }),
	facts("flagship-1", "base", { reasoning: true, output_cost: 6e-5, release_date: "2024-01-01" }),
	facts("everyday", "base", { reasoning: true }),
	facts("small-pro", "pro", { max_input_tokens: 128_000, reasoning: true }),
	facts("tiny", "haiku"),
	facts("no-limits", "mini", { max_output_tokens: null }),
	facts("text-embedding", "base"),
	facts("painter", "pro", { modalities: { input: ["text", "image"], output: ["image"] } }),
	facts("film", "base", { modalities: { input: ["text"], output: ["video"] } }),
	facts("listener", "base", { modalities: { input: ["audio"], output: ["text"] } }),
];
const MODELS = [...FRONTIER.map(({ model_key }) => model_key.slice("acme/".length).toLowerCase()), "home/made:1"];
const upstreams = () => ({ acme: { key: KEY, models: [...MODELS] } });
const configOf = ({ url }, provider = {}) => ({
	gateway: { base_url: url },
	providers: [{ id: "acme", base_url: `${url}/upstream/acme`, credential_env: "ACME_KEY", ...provider }],
});
const writesTo = (gateway) => routesOf(gateway).filter((route) => route.startsWith("POST"));

async function createBench() {
	const gateway = await startGateway({ upstreams: upstreams() });
	const agentDir = mkdtempSync(join(tmpdir(), "bellows-setup-"));
	const write = (name, content) => {
		writeFileSync(join(agentDir, name), typeof content === "string" ? content : JSON.stringify(content));
		return join(agentDir, name);
	};
	return {
		gateway,
		agentDir,
		write,
		/** Runs setup. `answer` is what the user types, or a function of the question. */
		async run({ answer = "APPLY", consent = true, config = configOf(gateway), env, ...options } = {}) {
			const lines = [];
			const dialog = {
				show: (text) => lines.push(text),
				confirm: async (question) => lines.push(question) && consent,
				ask: async (question) => lines.push(question) && (typeof answer === "function" ? answer(question) : answer),
			};
			const defaults = { agentDir, frontier: write("frontier.json", FRONTIER), frontierUrl: `${gateway.url}/frontier` };
			const variables = { ADMIN_TOKEN: gateway.admin.token, ACME_KEY: KEY, ...env };
			const code = await runSetup(
				{ ...defaults, config: config ? write("setup.json", config) : undefined, env: variables, ...options },
				dialog,
			);
			const text = lines.join("\n");
			for (const secret of [KEY, gateway.admin.token]) expect(text).not.toContain(secret);
			return { code, text };
		},
		async [Symbol.asyncDispose]() {
			rmSync(agentDir, { recursive: true });
			await gateway[Symbol.asyncDispose]();
		},
	};
}

test("the whole plan is shown, published after APPLY, and passes the catalog's own checks", async () => {
	await using bench = await createBench();
	const { gateway } = bench;
	let shownAt = "";
	const { code, text } = await bench.run({
		answer() {
			expect(gateway.admin.routing.model_groups).toEqual([]);
			shownAt = gateway.admin.revision;
			return "APPLY";
		},
	});
	expect(code).toBe(0);
	for (const part of [shownAt, ...MODELS]) expect(text).toContain(part);
	expect(JSON.parse(gateway.requests.find(({ route }) => route.endsWith("/reset")).body).if_revision).toBe(shownAt);
	const { deployments, fallbacks } = gateway.admin.routing;
	expect(deployments.map((item) => `${item.model_group} ${item.upstream_model}`)).toEqual([
		"fornace-max flagship-5",
		"fornace-max grand-opus",
		"fornace-reasoning small-pro",
		"fornace-fast everyday",
		"fornace-fast flagship-1",
		"fornace-flash tiny",
		"fornace-vision grand-opus",
		"fornace-embed text-embedding",
		"fornace-image painter",
		"fornace-image-edit painter",
		"fornace-video film",
		"fornace-transcription listener",
		"internal-acme-no-limits no-limits",
		"internal-acme-home-made-1 home/made:1",
	]);
	expect(deployments[0]).toMatchObject({
		id: "max-1",
		priority: 0,
		input_cost_per_token: 1e-6,
		params: { model_card: { defaults: { max_output_tokens: 8192 }, reasoning: { mode: "hybrid" } } },
	});
	expect(fallbacks).toEqual({
		"fornace-max": ["fornace-fast"],
		"fornace-reasoning": ["fornace-fast"],
		"fornace-fast": ["fornace-flash"],
	});
	const catalog = await fetchCatalog({ baseUrl: gateway.env.MANTICE_BASE_URL, key: gateway.env.MANTICE_API_KEY });
	expect([warningsOf(catalog), catalog.routes.length]).toEqual([[], 10]);
});

test("any plan is one that the gateway takes, places every model, and gives a catalog without faults", async () => {
	await using gateway = await startGateway();
	const limit = fc.option(fc.constantFrom(8000, 128_000, 128_001, 1_000_000), { nil: undefined });
	const model = fc.record({
		model_key: fc.stringMatching(/^[ab]\/[a:/é]{1,3}(x{130})?$/),
		tier: fc.constantFrom("opus", "pro", "base", "reasoning", "mini", "vision", "odd"),
		reasoning: fc.boolean(),
		max_input_tokens: limit,
		max_output_tokens: limit,
		modalities: fc.record({ input: fc.subarray(["text", "image", "audio"]), output: fc.subarray(["text", "image"]) }),
	});
	const check = async (frontier) => {
		const discovered = frontier.map(({ model_key }) => ({ provider_id: "p", model_id: model_key.slice(2) }));
		const groups = planGroups(discovered, frontier);
		const body = JSON.stringify({
			...routingOf(groups),
			providers: [{ id: "p" }],
			if_revision: gateway.admin.revision,
		});
		const headers = { authorization: `Bearer ${gateway.admin.token}` };
		expect(await (await fetch(`${gateway.url}/admin/routing/reset`, { method: "POST", headers, body })).json()).toEqual(
			{},
		);
		const idsOf = (models) => new Set(models.map(({ model_id }) => model_id));
		expect(idsOf(groups.flatMap(({ members }) => members))).toEqual(idsOf(discovered));
		if (gateway.admin.rows.length > 0) expect(readCatalog({ data: gateway.admin.rows }).skipped).toEqual([]);
	};
	await fc.assert(fc.asyncProperty(fc.array(model, { maxLength: 20 }), check), { seed: 6, numRuns: 100 });
});

describe("consent", () => {
	test("no key leaves the machine before the user agrees", async () => {
		await using bench = await createBench();
		expect(await bench.run({ consent: false })).toMatchObject({
			code: 0,
			text: expect.stringContaining("Nothing was stored"),
		});
		expect(routesOf(bench.gateway)).toEqual(["GET /healthz", "GET /admin/routing"]);
	});

	test.each(["apply", "yes", "", () => undefined])(
		"the answer %j publishes nothing, and names what stays",
		async (answer) => {
			await using bench = await createBench();
			expect(await bench.run({ answer })).toMatchObject({
				code: 0,
				text: expect.stringContaining("stay stored on the gateway: acme (with its key)"),
			});
			expect(writesTo(bench.gateway)).toEqual(["POST /admin/providers", "POST /admin/providers/discover"]);
		},
	);

	test("an edit made during the review is not overwritten", async () => {
		await using bench = await createBench();
		const { admin } = bench.gateway;
		const answer = () => admin.routing.providers.push({ id: "theirs" }) && "APPLY";
		expect(await bench.run({ answer })).toMatchObject({
			code: 7,
			text: expect.stringContaining("changed after the plan was shown"),
		});
		bench.gateway.overrides["POST /admin/routing/reset"] = (...request) => answer() && admin.handle(...request);
		expect(await bench.run()).toMatchObject({ code: 7, text: expect.stringContaining("stale_revision") });
		expect(admin.routing.model_groups).toEqual([]);
	});

	test("a gateway with groups needs --replace, and its live provider is untouched until APPLY", async () => {
		await using bench = await createBench();
		const { admin } = bench.gateway;
		await bench.run();
		const { revision } = admin;
		const config = configOf(bench.gateway, { name: "Renamed" });
		expect((await bench.run({ config })).code).toBe(5);
		expect(await bench.run({ config, replace: true, answer: "no" })).toMatchObject({
			code: 0,
			text: expect.stringMatching(/replaces 12 groups.*fornace-max/),
		});
		expect(
			(await bench.run({ config: configOf(bench.gateway, { base_url: `${bench.gateway.url}/moved` }), replace: true }))
				.code,
		).toBe(2);
		expect(admin.revision).toBe(revision);
		expect((await bench.run({ config, replace: true })).code).toBe(0);
		expect(admin.routing.providers[0].name).toBe("Renamed");
	});
});

describe("production hosts", () => {
	test("are known however they are written", () => {
		const urls = [
			"https://LLM.Fornace.NET/v1",
			"https://llm%2efornace.net",
			"https://ｌｌｍ.fornace.net",
			"http://fornace-llm-2:8080",
			"http://127.0.0.1:8080",
		];
		expect(urls.map(isProduction)).toEqual([true, true, true, true, false]);
	});

	test("are blocked before any connection, unless allowed and confirmed", async () => {
		await using bench = await createBench();
		const config = { ...configOf(bench.gateway), gateway: { base_url: `${bench.gateway.url}/Fornace-LLM` } };
		expect((await bench.run({ config, answer: "PROCEED" })).code).toBe(3);
		expect((await bench.run({ config, allowProd: true, answer: "yes" })).code).toBe(3);
		expect(bench.gateway.requests).toEqual([]);
		await bench.run({ config, allowProd: true, answer: "PROCEED" });
		expect(routesOf(bench.gateway)).toEqual(["GET /Fornace-LLM/healthz"]);
	});
});

describe("stops", () => {
	test.each([
		[2, { config: null }, /needs --config/],
		[2, { config: "{" }, /setup.json: it is not valid JSON/],
		[
			2,
			{ config: { providers: [{ id: "a", base_url: "ftp://127.0.0.1", api_key: KEY }] } },
			/providers.0.base_url.*api_key/,
		],
		[2, { env: { ADMIN_TOKEN: "" } }, /set ADMIN_TOKEN/],
		[2, { frontier: "absent.json" }, /absent.json: it must be a file/],
		[4, { env: { ADMIN_TOKEN: "wrong-token" } }, /refused the admin token/],
		[4, { env: { ACME_KEY: " " } }, /acme has no key: set ACME_KEY/],
		[4, { env: { ACME_KEY: "wrong-key" } }, /acme refused its key/],
	])("with %i and no write, given %j", async (code, options, message) => {
		await using bench = await createBench();
		expect(await bench.run(options)).toEqual({ code, text: expect.stringMatching(message) });
		expect(writesTo(bench.gateway)).toEqual([]);
	});

	test.each([
		[4, "GET /healthz", rawReply(200, "fine"), /healthz failed: its reply is not JSON/],
		[4, "GET /admin/routing", rawReply(200, "{}"), /no valid "revision"/],
		[4, "POST /admin/providers", rawReply(307, "", { location: "/elsewhere" }), /HTTP 307/],
		[4, "POST /admin/providers", rawReply(400, `${"x".repeat(290)}${KEY}`), /x\[secret\]/],
		[
			6,
			"POST /admin/providers/discover",
			gatewayError(502, "upstream"),
			/HTTP 502.*no models at acme.*no group.*stay stored/s,
		],
		[7, "POST /admin/routing/reset", rawReply(204, ""), /did not show it within 15 s/],
	])("with %i when %s misbehaves", async (code, route, reply, message) => {
		await using bench = await createBench();
		bench.gateway.overrides[route] = reply;
		expect(await bench.run()).toEqual({ code, text: expect.stringMatching(message) });
	});
});

test("the pi-frontier data is downloaded once a day, and an older copy serves when that fails", async () => {
	await using bench = await createBench();
	const { gateway } = bench;
	const downloads = () => routesOf(gateway).filter((route) => route === "GET /frontier").length;
	const run = () => bench.run({ frontier: undefined, answer: "no" });
	expect(await run()).toEqual({ code: 4, text: expect.stringContaining("--frontier FILE") });
	gateway.overrides["GET /frontier"] = rawReply(200, JSON.stringify(FRONTIER));
	await run();
	expect([(await run()).text, downloads()]).toEqual([expect.stringContaining("flagship-5"), 2]);
	const old = new Date("2026-01-02T12:00:00Z");
	utimesSync(join(bench.agentDir, "pi-bellows", "frontier.json"), old, old);
	gateway.overrides["GET /frontier"] = rawReply(200, "[]");
	expect([(await run()).text, downloads()]).toEqual([expect.stringMatching(/copy of 2026-01-02.*flagship-5/s), 3]);
});

test("files with a BOM and CRLF give the same plan", async () => {
	await using bench = await createBench();
	const saved = (json) => `\ufeff${JSON.stringify(json, null, 1).replaceAll("\n", "\r\n")}\r\n`;
	const clean = await bench.run({ answer: "no" });
	expect(
		await bench.run({
			answer: "no",
			config: saved(configOf(bench.gateway)),
			frontier: bench.write("saved.json", saved(FRONTIER)),
		}),
	).toEqual(clean);
});

test("arguments are parsed, and a wrong one is named", () => {
	expect(parseSetupArguments(["--config=a", "--replace", "--allow-prod"])).toEqual({
		config: "a",
		replace: true,
		allowProd: true,
	});
	expect(() => parseSetupArguments(["--force"])).toThrow(/--force.*Accepted: \[--config/s);
});

test("the rule, the models and setup load without Pi", () => {
	const script = `
		import { registerHooks } from "node:module";
		registerHooks({ resolve(name, context, next) {
			if (name.startsWith("@earendil-works/")) throw new Error(name);
			return next(name, context);
		} });
		const names = ["rule", "models", "setup"];
		const loaded = Object.assign({}, ...(await Promise.all(names.map((name) => import("@pi-bellows/catalog/" + name)))));
		console.log(typeof loaded.manticeLimit, typeof loaded.fetchCatalog, typeof loaded.runSetup);`;
	const output = execFileSync(process.execPath, ["--input-type=module", "-e", script], {
		cwd: import.meta.dirname,
		encoding: "utf8",
	});
	expect(output).toBe("function function function\n");
});

describe("/mantice-setup", () => {
	const files = { "my frontier.json": FRONTIER };

	test("asks for everything, repeats a question after a bad answer, and the new models work at once", async () => {
		await using rig = await createRig({ rows: [], upstreams: upstreams() }, { files });
		const { gateway } = rig;
		const pi = await rig.rpc({ env: { ADMIN_TOKEN: gateway.admin.token, ACME_KEY: KEY } });
		const answers = [
			`${gateway.url}/v1/`,
			"",
			"acme",
			"nonsense",
			`${gateway.url}/upstream/acme`,
			KEY,
			"UNSET",
			"ACME_KEY",
			"",
			true,
			"APPLY",
		];
		pi.onDialog = () => answers.shift();
		expect(await pi.prompt('/mantice-setup --frontier "my frontier.json"')).toMatch(
			/acme accepts its key.*fornace-max.*Published 12 groups/s,
		);
		expect(JSON.stringify(pi.events)).not.toContain(KEY);
		await expect.poll(() => idsIn(pi)).toContain("max");
		await pi.send("set_model", { provider: "mantice", modelId: "fornace-max" });
		expect(await pi.prompt("Hi")).toBe("ok");
	});

	test("shows the plan in the terminal while it waits for APPLY, and keeps it there", async () => {
		await using rig = await createRig({ upstreams: upstreams() }, { files });
		rig.lab.write("setup.json", configOf(rig.gateway));
		const terminal = await rig.tui({
			rows: 70,
			env: { MANTICE_API_KEY: undefined, ADMIN_TOKEN: rig.gateway.admin.token, ACME_KEY: KEY },
		});
		terminal.submit('/mantice-setup --config setup.json --frontier "my frontier.json"');
		console.log(await terminal.waitFor("store them on the gateway?"));
		terminal.press("Enter");
		expect(await terminal.waitFor("Type APPLY")).toContain("1. acme/flagship-5  (400k window, $1 in, $9 out)");
		console.log(terminal.screen());
		terminal.submit("APPLY");
		expect(await terminal.waitFor("Published 12 groups")).toContain("acme/flagship-5");
	});

	test("says so where it cannot ask", async () => {
		await using rig = await createRig();
		expect((await rig.run(["-p", "/mantice-setup"])).stderr).toContain("Run it in an interactive Pi");
	});
});
