import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY } from "@pi-bellows/testkit";
import { expect, test } from "vitest";
import { jsonSchemas } from "../src/schemas.ts";

test("docs/schemas is what `pnpm schemas` writes", () => {
	const folder = join(REPOSITORY, "docs", "schemas");
	const stored = readdirSync(folder).map((name) => [name, JSON.parse(readFileSync(join(folder, name), "utf8"))]);
	expect(Object.fromEntries(stored)).toEqual(Object.fromEntries(jsonSchemas()));
});
