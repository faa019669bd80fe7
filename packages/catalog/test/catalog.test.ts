import { chatRow, rawReply, standardRows, startGateway } from "@pi-bellows/testkit/mantice";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { defaultModelId } from "../src/catalog/classes.ts";
import { isOffline } from "../src/http.ts";
import {
	baseUrlOf,
	classesOf,
	fetchCatalog,
	modelsOf,
	readCatalog,
	UnsafeCatalogError,
	warningsOf,
} from "../src/models.ts";
import { manticeLimit } from "../src/rule.ts";

const read = (...data) => readCatalog({ data });
const entries = (...rows) => modelsOf(read(...rows), "mantice", "http://127.0.0.1/v1");
const levelsOf = ({ thinkingLevelMap = {} }) =>
	Object.keys(thinkingLevelMap).filter((level) => thinkingLevelMap[level]);

describe("entries", () => {
	test("come from the capability fields, whatever a row is called", () => {
		const [entry] = entries(
			chatRow("fornace-image", {
				context_window: 90_000,
				effective_context_window: 1,
				input_modalities: ["audio", "image"],
			}),
			chatRow("fornace-fast", { mode: "audio" }),
		);
		expect(entry).toMatchObject({
			id: "fornace-image",
			contextWindow: 90_000,
			maxTokens: 16_000,
			input: ["text", "image"],
			reasoning: false,
		});
	});

	test("Astra and its aliases speak Responses at Astra's prices, and a namesake does not", () => {
		const [astra, namesake, alias] = entries(
			chatRow("fornace-astra"),
			chatRow("star", { owned_by: "alias:fornace-astra" }),
			chatRow("gpt-6-astra"),
		);
		const cost = { input: 10, output: 50, cacheRead: 1, cacheWrite: 12.5 };
		for (const entry of [astra, alias]) expect(entry).toMatchObject({ api: "openai-responses", cost });
		expect(levelsOf(astra)).toEqual(["low", "medium", "high", "xhigh", "max"]);
		expect(levelsOf(entries(chatRow("fornace-astra", { thinking: { efforts: ["high"] } }))[0])).toEqual(["high"]);
		expect(namesake).toMatchObject({ api: "openai-completions", cost: { input: 0 } });
	});

	test.each([
		[{ thinking: { efforts: ["max", "none", "low", "ultra"] } }, ["off", "low", "max"], true],
		[{ thinking: { modes: ["enabled"], efforts: ["high"] } }, ["high"], true],
		[{ thinking: { modes: ["enabled", "disabled"] } }, ["off", "medium"], true],
		[{ thinking: { modes: ["enabled"] } }, ["medium"], false],
		[{ class: "reasoning" }, ["medium"], false],
		[{ thinking: { modes: [], efforts: null } }, [], false],
	])("%j offers %j", (fields, levels, sent) => {
		const [entry] = entries(chatRow("a", fields));
		expect([levelsOf(entry), entry.reasoning, entry.compat.supportsReasoningEffort]).toEqual([
			levels,
			levels.length > 0,
			sent,
		]);
	});

	test.each([null, 0, -5, 1.5, "200000"])("a row with the window %j is skipped by name", (context_window) => {
		const catalog = read(chatRow("good"), chatRow("wren", { context_window }), { id: "bare" }, { id: "" }, null);
		expect(catalog.routes.map(({ id }) => id)).toEqual(["good"]);
		expect(warningsOf(catalog)).toEqual([
			"Mantice skipped 2 incomplete rows: wren (no valid context_window), bare (no valid mode or context_window or max_output_tokens).",
		]);
	});

	test("an id with terminal escapes is neither registered nor printed", () => {
		const catalog = read(chatRow("good"), chatRow("a\x1b[2Jb"));
		expect(warningsOf(catalog)).toEqual(["Mantice skipped 1 incomplete row: ab (no valid id)."]);
	});

	test("a legacy catalog is classified by name, and keeps the numbers that it gives", () => {
		const rows = [
			{ id: "kimi" },
			{ id: "fornace-embed" },
			{ id: "other", context_window: 9000 },
			{ id: "zero", context_window: 0 },
		];
		expect(entries(...rows)).toMatchObject([
			{ id: "kimi", reasoning: true, input: ["text", "image"], contextWindow: 128_000, maxTokens: 16_384 },
			{ id: "other", reasoning: false, input: ["text"], contextWindow: 9000 },
		]);
		expect(warningsOf(read(...rows))).toEqual([expect.stringContaining("LEGACY"), expect.stringContaining("zero")]);
	});
});

describe.each(["fornace-max", "max"])("the row %s", (id) => {
	test.each([
		chatRow(id, { context_window: 128_000 }),
		chatRow(id, { context_window: null }),
		chatRow(id, { max_output_tokens: 0 }),
		{ id },
	])("fails closed as %j", (row) => {
		expect(() => read(row)).toThrow(UnsafeCatalogError);
		expect(() => read(row)).toThrow(`"${id}"`);
	});

	test("of a legacy catalog needs a window of its own", () => {
		expect(() => read({ id })).toThrow("has no valid context_window");
		expect(entries({ id, context_window: 200_000 })).toMatchObject([{ id, maxTokens: 16_384 }]);
	});

	test("passes with one token more", () => {
		expect(entries(chatRow(id, { context_window: 128_001 }))).toHaveLength(1);
	});
});

test("classes follow the field, the id and then the alias, and never lead to Astra", () => {
	const classes = classesOf(
		read(
			chatRow("a", { class: "max" }),
			chatRow("b", { owned_by: "alias:fornace-flash" }),
			chatRow("fast", { class: "vision" }),
			chatRow("fornace-astra", { class: "max" }),
			chatRow("fornace-max"),
			chatRow("fornace-reasoning", { class: "flash" }),
		),
		"mantice",
	);
	expect(classes).toEqual([
		{ id: "fornace-max", class: "max" },
		{ id: "fast", class: "fast" },
		{ id: "a", class: "max" },
		{ id: "fornace-reasoning", class: "flash" },
		{ id: "fornace-astra", onlyByName: true },
		{ id: "b", class: "flash" },
	]);
	expect(defaultModelId(classesOf(read(chatRow("fornace-astra"), chatRow("zebra")), "fornace"))).toBe("zebra");
});

test("whatever rows hold, each entry has the row's own numbers, and a stored catalog reads the same", () => {
	const count = fc.oneof(fc.integer({ min: -2, max: 2_000_000 }), fc.jsonValue());
	const row = fc.record(
		{
			id: fc.string(),
			mode: fc.oneof(fc.constant("chat"), fc.jsonValue()),
			context_window: count,
			max_output_tokens: count,
			thinking: fc.jsonValue(),
			owned_by: fc.jsonValue(),
			input_modalities: fc.jsonValue(),
		},
		{ requiredKeys: ["id"] },
	);
	const check = (generated) => {
		const rows = [chatRow("anchor"), ...generated];
		const catalog = read(...rows);
		const models = modelsOf(catalog, "mantice", "");
		for (const { id, contextWindow, maxTokens } of models) {
			expect(Math.min(contextWindow, maxTokens)).toBeGreaterThan(0);
			expect(rows).toContainEqual(
				expect.objectContaining({ id, mode: "chat", context_window: contextWindow, max_output_tokens: maxTokens }),
			);
		}
		expect(entries(...JSON.parse(JSON.stringify(catalog.rows))).map(({ id }) => id)).toEqual(
			models.map(({ id }) => id),
		);
	};
	fc.assert(fc.property(fc.array(row), check), { seed: 5, numRuns: 200 });
});

test.each([
	[rawReply(401, "bad key"), /refused the API key \(HTTP 401/],
	[rawReply(500, "oops"), /HTTP 500/],
	[rawReply(200, "<html>"), /not JSON/],
	[rawReply(200, "{}"), /no "data" list/],
	[rawReply(200, '{"data":[{}]}'), /lists no models/],
	[rawReply(200, JSON.stringify({ data: Array(50_001).fill(0) })), /over the limit of 50000/],
	[rawReply(200, " ".repeat(33 * 1024 * 1024)), /over the limit of 32 MiB/],
	[(_request, response) => response.destroy(), /other side closed/],
])("a failed fetch names its cause, and is not repeated: %#", async (reply, cause) => {
	await using gateway = await startGateway();
	gateway.overrides["GET /v1/models"] = reply;
	await expect(fetchCatalog({ baseUrl: `${gateway.url}/v1`, key: "key" })).rejects.toThrow(cause);
	expect(gateway.requests).toHaveLength(1);
});

test("a key or password that cannot be sent is not quoted", async () => {
	await using gateway = await startGateway();
	for (const access of [
		{ baseUrl: gateway.url, key: "top\nsecret" },
		{ baseUrl: gateway.url.replace("//", "//me:secret@"), key: "key" },
	]) {
		await expect(fetchCatalog(access)).rejects.toThrow(/^(?!.*secret).*(header|password)/s);
	}
	expect(gateway.requests).toEqual([]);
});

test("a base URL loses its trailing slashes and gains nothing", () => {
	expect([baseUrlOf("http://127.0.0.1:1//"), baseUrlOf(" ")]).toEqual([
		"http://127.0.0.1:1",
		"https://llm.fornace.net/v1",
	]);
});

test("offline mode holds for every gateway but one on this machine", () => {
	const urls = ["https://gateway.example/v1", "http://127.0.0.1.example/v1", "http://localhost:8080/v1"];
	expect(urls.map((url) => isOffline(url, { PI_OFFLINE: "1" }))).toEqual([true, true, false]);
	expect(isOffline(urls[0], {})).toBe(false);
});

test("the limit is the lesser of 200K and half the window, for these providers alone", () => {
	const limit = (provider, contextWindow) => manticeLimit({ provider, id: standardRows()[0].id, contextWindow });
	expect(limit("mantice", 1_050_000)).toEqual({ source: "catalog", tokens: 200_000, engine: "digest" });
	expect(limit("fornace", 90_001).tokens).toBe(45_000);
	expect([limit("openai", 400_000), limit("mantice", 0)]).toEqual([undefined, undefined]);
});
