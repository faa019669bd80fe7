import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { generateSession, SessionBuilder, sessionText } from "@pi-bellows/testkit/sessions";
import { afterAll, expect, test } from "vitest";
import { readRecordings } from "../src/sessions.ts";

const main = fileURLToPath(new URL("../src/main.ts", import.meta.url));
const bench = (...args) => spawnSync(process.execPath, [main, ...args], { encoding: "utf8" });
const root = mkdtempSync(join(tmpdir(), "bench-"));
const session = new SessionBuilder();
session.tool("write", { path: "walrus.ts", content: "export const walrusTuskLength = 99; // in centimetres" }, "ok");
for (const { message } of generateSession({ tokens: 80_000 })) session.add({ type: "message", message });
session.tool("bash", { command: "grep -r walrusTuskLength" }, "");
const text = sessionText(session.entries, root);
afterAll(() => rmSync(root, { recursive: true }));

function folderWith(name, content) {
	mkdirSync(join(root, name, "project"), { recursive: true });
	writeFileSync(join(root, name, "project", "session.jsonl"), content);
	return join(root, name);
}

test("the hindsight benchmark scores a folder, where the digest keeps an early term that truncation loses", () => {
	const { stdout } = bench("hindsight", folderWith("hindsight", text));
	const recallOf = (name) => Number(new RegExp(`^\\| ${name}.*? \\| ([\\d.]+)`, "m").exec(stdout)[1]);
	expect(["Newest", "Digest"].map(recallOf)).toEqual([0, 1]);
});

test("the recall benchmark finds every needed term", () => {
	expect(bench("recall", folderWith("recall", text)).stdout).toMatch(/\| (\d+) \| \1 \| 1.000 \|/);
});

test("a file with a BOM, CRLF and a torn line reads as a clean one", () => {
	const untidy = `\ufeff${text.replaceAll("\n", "\r\n\r\n")}{"type":"mess`;
	expect(readRecordings(folderWith("untidy", untidy))).toEqual(readRecordings(folderWith("clean", text)));
});

test("an unknown benchmark is refused with the names of the others", () => {
	expect(bench("nope")).toMatchObject({ status: 1, stderr: expect.stringContaining("hindsight") });
});
