import { join } from "node:path";
import { alone, createLab } from "@pi-bellows/testkit";
import { chatRow, standardRows, startGateway } from "@pi-bellows/testkit/mantice";
import { expect, test } from "vitest";
import { bellows, bellowsJson } from "./bellows.ts";

const KEY = "sk-acme-0123456789";
const FRONTIER = [
	{
		model_key: "acme/grand-opus",
		tier: "opus",
		max_input_tokens: 400_000,
		max_output_tokens: 32_000,
		input_cost: 5e-6,
		output_cost: 2e-5,
		modalities: { input: ["text"], output: ["text"] },
	},
];

test("setup publishes only after APPLY, and gives its exit codes", async () => {
	await using gateway = await startGateway({ upstreams: { acme: { key: KEY, models: ["grand-opus"] } } });
	const providers = [{ id: "acme", base_url: `${gateway.url}/upstream/acme`, credential_env: "ACME_KEY" }];
	const files = { "setup.json": { gateway: { base_url: gateway.url }, providers }, "frontier.json": FRONTIER };
	await using lab = await createLab({ files });
	const env = { ADMIN_TOKEN: gateway.admin.token, ACME_KEY: KEY };
	const setup = (input, ...more) =>
		bellows(lab, ["setup", "--config", "setup.json", "--frontier", "frontier.json", ...more], { env, input });

	expect((await setup("")).stdout).toContain("Nothing was stored");
	expect((await setup("y\napply\n")).code).toBe(0);
	expect(gateway.admin.routing.model_groups).toEqual([]);

	const { code, stdout, stderr } = await setup("y\nAPPLY\n");
	expect([code, stdout]).toEqual([0, expect.stringContaining("Published")]);
	expect(stdout + stderr).not.toContain(KEY);
	expect(gateway.admin.routing.model_groups.length).toBeGreaterThan(0);

	const again = await setup("y\nAPPLY\n", "--json");
	expect([again.code, JSON.parse(again.stdout)]).toMatchObject([5, { exitCode: 5, messages: [{ level: "error" }] }]);
	expect((await setup("y\nAPPLY\n", "--replace")).code).toBe(0);
	expect((await bellows(lab, ["setup", "--frontier", "frontier.json"])).code).toBe(2);
});

test("audit passes on the catalog's models, lists skipped rows, and fails on an override", async () => {
	await using gateway = await startGateway({ rows: [...standardRows(), chatRow("wren", { context_window: null })] });
	const files = { ".pi/extensions/project.ts": 'throw new Error("a project extension ran");' };
	await using lab = await createLab({ settings: { extensions: [alone("catalog")] }, files });
	const { env } = gateway;
	const skipped = [{ id: "wren", fields: ["context_window"] }];
	expect((await bellowsJson(lab, ["audit"], { env })).providers).toEqual([
		{ provider: "mantice", baseUrl: env.MANTICE_BASE_URL, models: 6, differences: [], skipped },
		{ provider: "fornace", baseUrl: env.MANTICE_BASE_URL, models: 5, differences: [], skipped },
	]);

	// A list that Pi stored earlier is no difference, since a session renews it.
	gateway.rows.push(chatRow("heron"));
	const modelOverrides = { "fornace-max": { contextWindow: 128_000 } };
	lab.write(join(lab.agentDir, "models.json"), { providers: { mantice: { modelOverrides } } });
	const { code, stdout, stderr } = await bellows(lab, ["audit"], { env });
	expect(code).toBe(1);
	expect(stdout).toContain("mantice: 7 models, 1 difference");
	expect(stdout).toContain("fornace-max has contextWindow 128000, where the gateway says 1050000");
	expect(stderr).not.toContain("a project extension ran");

	const refused = await bellows(lab, ["audit"], { env: { ...env, MANTICE_API_KEY: "wrong-key" } });
	expect(refused).toMatchObject({ code: 4, stderr: expect.stringContaining("refused the API key") });
	const keyless = await bellows(lab, ["audit"], { env: { MANTICE_BASE_URL: env.MANTICE_BASE_URL } });
	expect(keyless).toMatchObject({ code: 4, stderr: expect.stringContaining("no Mantice key") });
});

test("audit checks hand-written models, with the key and address of models.json", async () => {
	await using gateway = await startGateway();
	await using lab = await createLab();
	const { MANTICE_BASE_URL: baseUrl, MANTICE_API_KEY: apiKey } = gateway.env;
	const env = { MANTICE_BASE_URL: baseUrl };
	expect(await bellows(lab, ["audit"], { env })).toMatchObject({
		code: 4,
		stderr: expect.stringContaining("pi install"),
	});

	const mantice = { baseUrl, apiKey, api: "openai-completions", models: [{ id: "gone" }] };
	lab.write(join(lab.agentDir, "models.json"), { providers: { mantice } });
	const { code, stdout } = await bellows(lab, ["audit"], { env });
	expect(code).toBe(1);
	expect(stdout).toContain("gone is not in the gateway's catalog");
	expect(stdout).toContain("fornace-fast is missing from Pi");
});
