import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createLab, generateSession, REPOSITORY, sessionText } from "@pi-bellows/testkit";
import { expect, test } from "vitest";
import { bellows } from "./bellows.ts";

// Those of setup and audit need a gateway, and are run beside its mock.
const EXAMPLE = /^ *(?:bellows|npx @pi-bellows\/cli) ((?:digest|recall|replay)\b.*)$/gm;

test("the examples of --help, the README and the manual run", async () => {
	await using lab = await createLab();
	const entries = generateSession({ tokens: 3000 });
	lab.write("session.jsonl", sessionText(entries, lab.cwd));
	const env = { PI_CODING_AGENT_SESSION_DIR: lab.cwd };
	lab.write(join(lab.root, ".pi/agent/sessions/project/one.jsonl"), sessionText(entries, lab.cwd));

	const texts = ["docs/cli.md", "apps/cli/README.md"].map((path) => readFileSync(join(REPOSITORY, path), "utf8"));
	for (const command of [[], ["digest"], ["recall"], ["replay"], ["setup"], ["audit"]]) {
		const { code, stdout } = await bellows(lab, [...command, "--help"]);
		expect([code, stdout]).toEqual([0, expect.stringContaining("Examples:")]);
		texts.push(stdout);
	}
	const examples = new Set(texts.flatMap((text) => [...text.matchAll(EXAMPLE)].map(([, line]) => line)));
	expect(examples.size).toBeGreaterThan(6);
	for (const example of examples) {
		const args = example.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', "").replace(/^~/, lab.root));
		const { code, stderr } = await bellows(lab, args, { env });
		expect([example, code, stderr.replace(/Wrote .*/, "").trim()]).toEqual([example, 0, ""]);
	}
});
