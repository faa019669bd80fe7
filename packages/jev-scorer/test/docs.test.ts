import { readFileSync } from "node:fs";
import { createLab, REPOSITORY, SessionBuilder } from "@pi-bellows/testkit";
import { expect, test } from "vitest";
import { CONFIG_NAME, DEFAULTS, jevConfigSchema, jevProjectConfigSchema, readConfig } from "../src/config.ts";
import { pruneWithJev } from "../src/engine.ts";

const page = readFileSync(`${REPOSITORY}/docs/jev.md`, "utf8");
const blocks = (language) =>
	[...page.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\n\`\`\``, "gs"))].map(([, body]) => body);

test("the manual's config examples are valid, and its tables hold every key with its default", async () => {
	await using lab = await createLab();
	expect(blocks("json")).toHaveLength(2);
	for (const example of blocks("json")) {
		lab.write(`${lab.agentDir}/${CONFIG_NAME}`, example);
		expect(readConfig(lab.agentDir)).toMatchObject({ warnings: [], settings: JSON.parse(example) });
	}
	const rowsOf = (text) => [...text.matchAll(/^\| `(\w+)` \| (?:`(.*?)`)?/gm)];
	const keysOf = (text) => new Set(rowsOf(text).map(([, key]) => key));
	const documented = ({ shape }) => new Set(Object.keys(shape)).difference(new Set(["$schema", "gateway"]));
	expect(keysOf(page)).toEqual(documented(jevConfigSchema));
	expect(keysOf(page.split("Either file can set")[1])).toEqual(documented(jevProjectConfigSchema));
	const defaults = rowsOf(page).flatMap(([, key, value]) => (value ? [[key, JSON.parse(value)]] : []));
	expect(Object.fromEntries(defaults)).toEqual(DEFAULTS);
});

test("the manual's sample is what the engine writes", async () => {
	const session = new SessionBuilder();
	session.user("Why does the build fail?");
	session.tool("read", { path: "Makefile" }, "all: main\n".repeat(500));
	session.tool("bash", { command: "make" }, "main.c:3: undefined reference to `parse'", { isError: true });
	const judge = { contextWindow: 64_000, ask: async () => ({}) };
	const settings = { ...DEFAULTS, truncateHeadChars: 0 };
	const { text } = await pruneWithJev({ entries: session.entries, kept: [], maxTokens: 9000, judge, settings });
	const withoutIds = (sample) => sample.replace(/\w+(?=[\]>])/g, "id");
	expect(withoutIds(text)).toContain(withoutIds(blocks("text")[0]));
});
