import { readFileSync } from "node:fs";
import { REPOSITORY } from "@pi-bellows/testkit";
import { expect, test } from "vitest";
import { rewriteScript } from "../src/rewrite.ts";
import { MARK } from "./rtk-lab.ts";

const page = readFileSync(`${REPOSITORY}/docs/rtk.md`, "utf8");
const eager = { path: "/rtk", suggest: async (command) => `rtk ${command}` };

test("the manual's commands are rewritten, or not, as it says", async () => {
	const examples = [...page.matchAll(/^\| `(.+)` \| (yes|no) \|/gm)].map(([, command, verdict]) => [
		command.replace("\\|", "|"),
		verdict === "yes",
	]);
	const rows = page.match(/^\| (Read-only|Build and test).*/gm).join();
	const listed = [...rows.matchAll(/`(.+?)`/g)].map(([, command]) => [command, true]);
	expect(Math.min(examples.length, listed.length)).toBeGreaterThan(10);
	for (const [command, isRewritten] of [...examples, ...listed]) {
		expect((await rewriteScript(command, eager)) !== undefined, command).toBe(isRewritten);
	}
	expect(page).toContain(MARK);
});
