import { readFileSync } from "node:fs";
import { join } from "node:path";
import { alone, call, IMAGE, script, suitePart } from "@pi-bellows/testkit";
import { chatRow, hang, rawReply, standardRows, startGateway } from "@pi-bellows/testkit/mantice";
import { describe, expect, test } from "vitest";
import { ALL, createRig, GROUPS, idsIn, modelsIn, probe, ROUTES, routesOf } from "./rig.ts";

const CATALOG = "GET /v1/models";
const NO_KEY = { MANTICE_API_KEY: undefined };
const storeOf = (lab) => readFileSync(join(lab.agentDir, "models-store.json"), "utf8");

describe("listing", () => {
	test("one request serves both providers, with two copies installed too", async () => {
		await using rig = await createRig();
		const { names, stderr } = await rig.list({ extensions: [alone("catalog"), suitePart("catalog")] });
		expect([names.sort(), stderr, routesOf(rig.gateway)]).toEqual([ALL, "", [CATALOG]]);
	});

	test("with no key there is no request and no warning, even with a stored list that has one", async () => {
		await using rig = await createRig({ rows: [{ id: "kimi" }] });
		expect(await rig.list({ env: NO_KEY })).toMatchObject({ names: [], stderr: "" });
		expect(rig.gateway.requests).toEqual([]);
		await rig.list();
		const pi = await rig.rpc({ env: NO_KEY });
		expect([await pi.prompt("Hello"), pi.notices, pi.stderr, routesOf(rig.gateway)]).toEqual(["ok", [], "", [CATALOG]]);
	});

	test("with no key, none of the code that reads a catalog, makes a request or sets up is loaded", async () => {
		await using rig = await createRig();
		const loadedWith = async (env) => {
			const { stdout, stderr } = await rig.run(["-p", "Hi"], { env: { ...env, JITI_DEBUG: "1" } });
			return [...`${stdout}${stderr}`.matchAll(/catalog\/src\/(\S+)\.ts/g)].map(([, file]) => file).join(" ");
		};
		const loaded = await loadedWith(NO_KEY);
		expect(loaded).toContain("pi/provider");
		expect(loaded).not.toMatch(/client|catalog\/|exchange|http|setup/);
		expect(await loadedWith({})).toMatch(/^(?!.*setup).*pi\/client/);
	});

	test("a Fornace key alone serves fornace alone, and its list is stored", async () => {
		await using rig = await createRig();
		const { names } = await rig.list({ env: { ...NO_KEY, FORNACE_LLM_API_KEY: rig.gateway.env.MANTICE_API_KEY } });
		expect(names.sort()).toEqual(GROUPS.map((id) => `fornace/${id}`));
		expect(storeOf(rig.lab)).toContain("fornace-max");
	});

	test("a stored key that is a command serves both providers from the first start", async () => {
		await using rig = await createRig();
		const key = `!echo ${rig.gateway.env.MANTICE_API_KEY}`;
		rig.lab.write(join(rig.lab.agentDir, "auth.json"), { mantice: { type: "api_key", key } });
		expect(await rig.run(["--model", "fornace/fornace-fast", "-p", "Hi"], { env: NO_KEY })).toMatchObject({
			stdout: "ok\n",
			stderr: "",
		});
	});

	test("a gateway without max rows gets its own models and no others, and an incomplete row is named", async () => {
		await using rig = await createRig({ rows: [chatRow("heron"), chatRow("wren", { context_window: null })] });
		expect(await rig.list()).toMatchObject({
			names: ["fornace/heron", "mantice/heron"],
			stderr: "Mantice skipped 1 incomplete row: wren (no valid context_window).\n",
		});
	});

	test("a legacy catalog warns once in each session", async () => {
		await using rig = await createRig({ rows: [{ id: "kimi" }, { id: "embed" }] });
		for (const _start of ["fetched", "stored"]) {
			const pi = await rig.rpc({ model: "kimi" });
			await probe(pi, "refresh");
			expect([await idsIn(pi), await pi.prompt("Hi")]).toEqual([["kimi"], "ok"]);
			expect(pi.notices).toEqual([expect.stringContaining("LEGACY CATALOG")]);
		}
	});

	test("a hand-written block is flagged with what it changes", async () => {
		await using rig = await createRig();
		const block = {
			baseUrl: rig.gateway.env.MANTICE_BASE_URL,
			api: "openai-completions",
			models: [{ id: "fornace-max" }],
		};
		rig.lab.write(join(rig.lab.agentDir, "models.json"), { providers: { mantice: block } });
		await using other = await startGateway();
		const env = { MANTICE_BASE_URL: other.env.MANTICE_BASE_URL };
		const warning =
			/overrides the provider "mantice": fornace-max has contextWindow 128000, where the gateway says 1050000/;
		expect((await rig.list({ env })).stderr).toMatch(warning);
		const pi = await rig.rpc({ env, model: "fornace-fast" });
		expect([await pi.prompt("Hi"), pi.notices]).toEqual(["ok", [expect.stringMatching(warning)]]);
		// The block's URL is where its key belongs.
		expect(other.requests).toEqual([]);
	});
});

describe.each(ROUTES)("streaming from %s", (model) => {
	test("a tool turn with an image works with --model, and goes on in a resumed session", async () => {
		const rows = standardRows().map((row) => ({ ...row, input_modalities: ["text", "image"] }));
		await using rig = await createRig(
			{ rows, respond: script(call("read", { path: "a.txt" }), "done", "again") },
			{ files: { "a.txt": "alpha" } },
		);
		const pi = await rig.rpc({ model });
		expect(await pi.prompt("Read a.txt", { images: [IMAGE] })).toBe("done");
		const [first, second] = rig.gateway.model.requests;
		expect([first.last.images, second.last.text]).toEqual([1, "alpha"]);
		const { cost, tokens } = await pi.send("get_session_stats");
		expect(cost).toBeCloseTo(model === "fornace-astra" ? (tokens.input * 10 + tokens.output * 50) / 1e6 : 0, 8);
		const session = await pi.sessionFile();
		await pi.close();
		rig.lab.write(join(rig.lab.agentDir, "models-store.json"), {});
		expect(await rig.run(["-p", "Go on"], { session })).toMatchObject({ stdout: "again\n", stderr: "" });
		expect(rig.gateway.model.latest).toMatchObject({ model, text: expect.stringContaining("alpha") });
	});
});

test("Astra is not the default, nor the match of a partial name, and the bus tells classes and the limit", async () => {
	await using rig = await createRig({}, { agentFiles: { "models.json": { providers: {} }, "settings.json": {} } });
	const pi = await rig.rpc();
	expect((await pi.send("get_state")).model.id).toBe("fornace-max");
	expect(await probe(pi, "limits")).toEqual([{ source: "catalog", tokens: 200_000, engine: "digest" }]);
	const [{ models }] = await probe(pi, "classes", { provider: "fornace" });
	expect(models).toEqual([
		...["fast", "flash", "max", "reasoning"].map((name) => ({ id: `fornace-${name}`, class: name })),
		{ id: "fornace-astra", onlyByName: true },
	]);
	expect(await probe(pi, "classes", { provider: "openai" })).toEqual([]);
	rig.gateway.rows = [chatRow("fornace-astra"), chatRow("fornace-ash")];
	await probe(pi, "refresh");
	await expect.poll(() => storeOf(rig.lab)).toContain("fornace-ash");
	await rig.run(["-p", "Hi"], { model: "fornace-as" });
	expect(rig.gateway.model.latest.model).toBe("fornace-ash");
});

describe("the stored list", () => {
	test("starts Pi while the gateway hangs, and belongs to its base URL", async () => {
		await using rig = await createRig();
		await using other = await startGateway({ rows: [chatRow("heron")] });
		await rig.list();
		expect((await rig.list({ env: other.env })).names).toEqual(["fornace/heron", "mantice/heron"]);
		rig.gateway.overrides[CATALOG] = hang;
		// Had Pi waited, the time-out would have been reported.
		expect(await rig.run(["-p", "Hi"], { model: "max" })).toMatchObject({ stdout: "ok\n", stderr: "" });
		expect(await rig.list()).toMatchObject({ names: expect.arrayContaining(ALL), stderr: "" });
	});

	test("is not waited on when an online Pi picks its own default", async () => {
		await using rig = await createRig({}, { agentFiles: { "models.json": { providers: {} }, "settings.json": {} } });
		await rig.list();
		rig.gateway.overrides[CATALOG] = hang;
		const env = { PI_OFFLINE: undefined, HTTPS_PROXY: rig.gateway.url, NO_PROXY: "127.0.0.1" };
		expect(await rig.run(["-p", "Hi"], { env })).toMatchObject({ stdout: "ok\n", stderr: "" });
	});

	test("is refreshed in the background, the model in use too", async () => {
		await using rig = await createRig();
		await rig.list();
		rig.gateway.rows = [chatRow("fornace-max", { context_window: 300_000 }), chatRow("heron")];
		const pi = await rig.rpc({ model: "fornace-max" });
		await expect.poll(() => idsIn(pi, "fornace")).toEqual(["fornace-max", "heron"]);
		await expect.poll(async () => (await pi.send("get_state")).model.contextWindow).toBe(300_000);
		await expect.poll(() => storeOf(rig.lab)).toContain("heron");
		expect(routesOf(rig.gateway)).toEqual([CATALOG, CATALOG]);
	});

	test("stays after a 401, which is reported as such", async () => {
		await using rig = await createRig();
		const env = { MANTICE_API_KEY: "wrong" };
		const refused = /^Mantice refused the API key \(HTTP 401/;
		expect(await rig.run(["-p", "Hi"], { env, model: "max" })).toMatchObject({
			code: 1,
			stderr: expect.stringContaining("HTTP 401"),
		});
		expect(await rig.list({ env })).toMatchObject({ names: [], stderr: expect.stringMatching(refused) });
		await rig.list();
		const pi = await rig.rpc({ env });
		await expect.poll(() => pi.notices).toEqual([expect.stringMatching(refused)]);
		expect(await idsIn(pi)).toContain("max");
	});

	test("is dropped when a max row shrinks, and Pi goes on", async () => {
		await using rig = await createRig();
		await rig.list();
		rig.gateway.rows[1].context_window = 128_000;
		const named = /registered no models.*row "max" has a window of 128000/;
		const pi = await rig.rpc();
		await expect.poll(() => pi.notices).toEqual([expect.stringMatching(named)]);
		await expect.poll(async () => [await idsIn(pi), await idsIn(pi, "fornace")]).toEqual([[], []]);
		await expect.poll(() => storeOf(rig.lab)).not.toContain("fornace-max");
		expect(await rig.run(["-p", "Hi"])).toMatchObject({
			code: 0,
			stdout: "ok\n",
			stderr: expect.stringMatching(named),
		});
	});
});

describe("Pi stays usable, with a clear message, when the catalog", () => {
	test("has 5,000 rows", async () => {
		await using rig = await createRig({ rows: Array.from({ length: 5000 }, (_, index) => chatRow(`route-${index}`)) });
		const pi = await rig.rpc({ model: "route-4999" });
		expect([(await modelsIn(pi)).length, await pi.prompt("Hi")]).toEqual([5000, "ok"]);
		expect(pi.notices).toEqual([expect.stringContaining("5000 chat models")]);
	});

	test.each([
		["is malformed", rawReply(200, '{"data":[{"id"'), "its reply is not JSON"],
		["hangs", hang, "it did not answer within 15 s"],
	])("%s", async (_, reply, cause) => {
		await using rig = await createRig();
		rig.gateway.overrides[CATALOG] = reply;
		const pi = await rig.rpc();
		expect([await pi.prompt("Hi"), await idsIn(pi)]).toEqual(["ok", []]);
		expect(pi.notices).toEqual([`Could not get the Mantice catalog from ${rig.gateway.url}/v1/models: ${cause}.`]);
		rig.gateway.overrides[CATALOG] = undefined;
		await probe(pi, "refresh");
		await expect.poll(() => idsIn(pi)).toContain("max");
	});
});

test("/login takes a gateway and a key, and both providers work at once and after a restart", async () => {
	await using rig = await createRig({ respond: () => "from the gateway" });
	// Should the typed URL be lost, the key goes to this mock as a proxy, and not to the default host.
	const env = { ...NO_KEY, MANTICE_BASE_URL: undefined, HTTPS_PROXY: rig.gateway.url, NO_PROXY: "127.0.0.1" };
	const terminal = await rig.tui({ env });
	terminal.submit("/login mantice");
	await terminal.waitFor("Gateway URL");
	terminal.submit(rig.gateway.env.MANTICE_BASE_URL);
	await terminal.waitFor(`API key for ${rig.gateway.url}/v1`);
	terminal.submit(rig.gateway.env.MANTICE_API_KEY);
	await expect.poll(() => storeOf(rig.lab)).toContain("fornace-max");
	terminal.submit("/model fornace/fornace-fast");
	await terminal.waitFor("/256k");
	terminal.submit("Hi");
	await terminal.waitFor("from the gateway");
	expect((await rig.list({ env })).names.sort()).toEqual(ALL);
});
