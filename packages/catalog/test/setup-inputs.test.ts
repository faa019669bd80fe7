import { execFileSync } from "node:child_process";
import { readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY } from "@pi-bellows/testkit";
import { gatewayError, rawReply } from "@pi-bellows/testkit/mantice";
import { describe, expect, test, vi } from "vitest";
import { parseSetupArguments } from "../src/setup.ts";
import { routesOf } from "./rig.ts";
import { configOf, createBench, FRONTIER, KEY, writesTo } from "./setup-bench.ts";

// Setup polls for 15 s before it gives up.
vi.mock("node:timers/promises", () => ({ setTimeout: async () => {} }));

test("the setup file of the manual works", async () => {
	await using bench = await createBench();
	const { url, admin } = bench.gateway;
	const config = JSON.parse(/```json\n(.*?)```/s.exec(readFileSync(join(REPOSITORY, "docs", "mantice.md"), "utf8"))[1]);
	config.gateway.base_url = url;
	for (const provider of config.providers) provider.base_url = `${url}/upstream/${provider.id}`;
	admin.upstreams.local = { models: ["home-made"] };
	expect((await bench.run({ config })).code).toBe(0);
	expect(admin.routing.providers.map(({ credential }) => credential)).toEqual([{ api_key: KEY }, {}]);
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
	// The first run stores the provider, which later ones mention.
	await bench.run({ answer: "no" });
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
