import { startGateway } from "@pi-bellows/testkit/mantice";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fetchCatalog, readCatalog, warningsOf } from "../src/models.ts";
import { planGroups, routingOf } from "../src/setup/plan.ts";
import { isProduction } from "../src/setup/production.ts";
import { routesOf } from "./rig.ts";
import { configOf, createBench, MODELS, writesTo } from "./setup-bench.ts";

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

	test("a stored provider that would be overwritten is named first", async () => {
		await using bench = await createBench();
		await bench.run({ answer: "no" });
		expect((await bench.run({ consent: false })).text).toContain("ACME_KEY (replaces the stored one)");
	});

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
