import { readFileSync } from "node:fs";
import { join } from "node:path";
import { digest } from "@pi-bellows/compaction-core";
import { createLab, generateSession, SessionBuilder, sessionText } from "@pi-bellows/testkit";
import { expect, test } from "vitest";
import { bellows, bellowsJson } from "./bellows.ts";

test("digest prints the library's digest, reports a torn line, and leaves the file as it was", async () => {
	await using lab = await createLab();
	const entries = generateSession({ tokens: 30_000 });
	const content = `${sessionText(entries, lab.cwd)}{"type":"mess`;
	const path = lab.write("session.jsonl", content);
	const args = ["digest", path, "--bytes", "8k", "--focus", "the ledger"];
	const { text, messages } = digest(entries, { maxBytes: 8192, focus: "the ledger" });

	const { code, stdout, stderr } = await bellows(lab, args);
	expect([code, stdout]).toEqual([0, `${text.trimEnd()}\n`]);
	expect(stderr).toBe(`warning: ${path}: skipped line ${entries.length + 2}: torn, or not an entry.\n`);
	expect(await bellowsJson(lab, args)).toMatchObject({ session: path, text, messages, bytes: Buffer.byteLength(text) });
	expect(readFileSync(path, "utf8")).toBe(content);
});

test("recall finds a message, opens it page by page, and lets no text steer the terminal", async () => {
	await using lab = await createLab();
	const session = new SessionBuilder();
	const output = `quokka \x1b]0;title\x07\x1b[2J\x9b31m\u202e end\n${"filler line\n".repeat(120)}last words`;
	session.user("Look at the log");
	const id = session.tool("bash", { command: "cat log" }, output);
	const path = lab.writeSession(session.entries);

	expect((await bellowsJson(lab, ["recall", path, "--query", "quokka"])).hits).toMatchObject([{ ref: id }]);
	const open = ["recall", path, "--ref", id, "--bytes", "1k"];
	const [shown, exact] = await Promise.all([bellows(lab, open), bellows(lab, [...open, "--json"])]);
	for (const { stdout } of [shown, exact]) expect(stdout).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
	const { text, next } = JSON.parse(exact.stdout);
	expect(text).toContain(output.slice(0, 60));
	expect((await bellows(lab, ["recall", path, "--ref", next])).stdout).toContain("last words");

	expect((await bellows(lab, ["recall", path, "--query", "wombat"])).code).toBe(1);
	expect(await bellows(lab, ["recall", path, "--ref", "nothing"])).toMatchObject({ code: 1, stdout: "" });
});

test("the default is the newest session that Pi wrote for this folder, wherever it keeps them", async () => {
	await using lab = await createLab({ respond: () => "ok" });
	const newest = async (env) => (await bellows(lab, ["digest"], { env })).stdout;
	expect(await bellows(lab, ["digest"])).toMatchObject({ code: 1, stderr: expect.stringContaining("no session of") });
	await lab.run(["-p", "the older prompt"]);
	await lab.run(["-p", "the newer prompt"]);
	expect(await newest()).toContain("the newer prompt");

	const env = { PI_CODING_AGENT_SESSION_DIR: "~/elsewhere" };
	await lab.run(["-p", "in a shared folder"], { env });
	lab.write(join(lab.root, "elsewhere", "other.jsonl"), sessionText(generateSession({ tokens: 1 }), lab.root));
	expect(await newest(env)).toContain("in a shared folder");
	lab.write(join(lab.agentDir, "settings.json"), { sessionDir: "../elsewhere" });
	expect(await newest()).toContain("in a shared folder");
});

test.for([
	[["digets"], "Did you mean digest?"],
	[["digest", "--bytes", "many"], "such as 20000 or 16k"],
	[["recall"], "--query TEXT"],
	[["replay", "--limit", "120"], "such as 120000"],
	[[], "Usage: bellows"],
])("bellows %j is a usage error", async ([args, advice]) => {
	await using lab = await createLab();
	expect(await bellows(lab, args)).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(advice) });
});
