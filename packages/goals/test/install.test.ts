import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createLab, installPacked, REPOSITORY, script } from "@pi-bellows/testkit";
import { expect, test } from "vitest";
import { complete, work } from "./setup.ts";

const manual = readFileSync(join(REPOSITORY, "docs", "goals.md"), "utf8");
const example = /^pi -p "(.*)"$/m.exec(manual)[1];

test.each([[["goals"]], [["pi-bellows", "goals"]]])(
	"installed from %j, the manual's example runs",
	async (packages) => {
		await using lab = await createLab({ respond: script(work(), "More to do.", complete, "Done.") });
		await installPacked(lab, ...packages);
		const { code, stdout, stderr } = await lab.run(["-p", example]);
		expect({ code, stdout }).toEqual({ code: 0, stdout: "Done.\n" });
		expect(stderr).toMatch(/^Goal complete: [\d,]+ of 2,000,000 tokens used\.\n$/);
		expect(lab.model.latest.text.match(/The goal is still open/g)).toHaveLength(1);
	},
);
