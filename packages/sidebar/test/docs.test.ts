import { readFileSync } from "node:fs";
import { REPOSITORY } from "@pi-bellows/testkit";
import { expect, test } from "vitest";
import { sidebarConfigSchema } from "../src/config.ts";
import { WORKER_LOOKS } from "../src/view/workers-panel.ts";

const page = readFileSync(`${REPOSITORY}/docs/sidebar.md`, "utf8");

test("the manual's settings are the defaults, and its marks are the workers'", () => {
	expect(JSON.parse(/```json\n([^`]*)/.exec(page)[1])).toEqual(sidebarConfigSchema.parse({}));
	const rows = Object.values(WORKER_LOOKS).map(({ mark, word }) => `| \`${mark}\` | ${word} |`);
	expect(page).toContain(rows.join("\n"));
});
