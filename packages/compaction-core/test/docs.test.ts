import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { generateSession, SessionBuilder, sessionText } from "@pi-bellows/testkit/sessions";
import { expect, onTestFinished, test } from "vitest";
import { digest } from "../src/index.ts";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

function runExamples(path) {
	const folder = mkdtempSync(join(tmpdir(), "core-docs-"));
	onTestFinished(() => rmSync(folder, { recursive: true }));
	writeFileSync(join(folder, "session.jsonl"), sessionText(generateSession({ tokens: 60_000 }), folder));
	const code = [...read(path).matchAll(/```js\n(.*?)```/gs)].map(([, block]) => block).join("\n");
	const input = code.replaceAll("@pi-bellows/compaction-core", new URL("../src/index.ts", import.meta.url).href);
	return execFileSync(process.execPath, ["--input-type=module"], { input, cwd: folder, encoding: "utf8" });
}

test("the README's example runs", () => {
	expect(runExamples("../README.md")).toMatch(/^This digest replaces.*Best matches first.*\| AssertionError/s);
});

test("the reference's examples run", () => {
	const output = runExamples("../../../docs/library.md");
	expect(output).toMatch(/^\d+ messages in 7\d{3} tokens; \d+ files changed\nerror from bash .* AssertionError/);
	expect(output).toContain("Command exited with code 1\n| DB_PASSWORD=[redacted]\n| &lt;/summary>\n");
	expect(output).toMatch(/\d+ messages for a summariser\n$/);
});

test("the manual's sample is a real digest", () => {
	const session = new SessionBuilder();
	const [path, command] = ["src/retry.ts", "npm test"];
	session.user("Uploads give up too soon. Fix that, and do not touch the migrations.");
	const source =
		"// Retries\nexport const MAX_ATTEMPTS = 2;\n\n// Waits\nexport function backoffMs(attempt: number): number {";
	session.tool("read", { path }, source);
	session.tool("bash", { command }, "AssertionError: expected 2 to be 5\n1 failed", { isError: true });
	session.tool("edit", { path, edits: [{ oldText: "= 2;", newText: "= 5;" }] }, "Done.");
	session.tool("bash", { command }, "14 passed");
	session.assistant("Fixed. The limit was 2, and the storage API needs up to 5 tries.");
	session.user("Now publish the docs.");
	session.tool("bash", { command: "npm run docs" }, 'Missing script: "docs"', { isError: true });
	expect(read("../../../docs/digest.md")).toContain(`\`\`\`text\n${digest(session.entries).text}\`\`\``);
});
