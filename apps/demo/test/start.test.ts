import { execFile } from "node:child_process";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { createLab, generateSession, Terminal } from "@pi-bellows/testkit";
import { expect, test } from "vitest";

const START = join(import.meta.dirname, "../src/start.ts");

function start({ cwd, env }, ...args) {
	const running = promisify(execFile)(process.execPath, [START, ...args], { cwd, env });
	running.child.stdin.end();
	return running;
}

async function labWithoutCredentials() {
	const lab = await createLab();
	rmSync(join(lab.agentDir, "models.json"));
	lab.write(join(lab.agentDir, "settings.json"), {});
	return lab;
}

test("with credentials, Pi opens with the suite and the arguments", async () => {
	await using lab = await createLab();
	expect((await start(lab, "-p", "Hello")).stdout).toBe("ok\n");
	expect(lab.model.latest.tools.map(({ name }) => name)).toContain("fast_recall");
});

test("without them, a labelled demo compacts and recalls, and leaves the user's folder alone", async () => {
	await using lab = await labWithoutCredentials();
	const { cwd, env } = lab;
	const command = [process.execPath, START];
	using terminal = new Terminal({ socket: join(lab.root, "tmux"), command, cwd, env, columns: 120, rows: 50 });
	await terminal.waitFor("Demo: a generated session on a scripted model");
	terminal.submit("/fast session");
	await terminal.waitFor(/Compacted \d+ messages into/);
	terminal.submit("AssertionError");
	await terminal.waitFor(/fast_recall gave.*AssertionError: expected/s);
	expect(readdirSync(lab.agentDir)).toEqual(["settings.json"]);
	expect(lab.model.requests).toEqual([]);
});

test("the demo works on a copy of a session that the user names", async () => {
	await using lab = await labWithoutCredentials();
	const session = lab.writeSession(generateSession({ seed: 5, tokens: 60_000 }));
	const before = readFileSync(session, "utf8");
	const { stdout, stderr } = await start(lab, "--session", session, "-p", "/fast session", "AssertionError");
	expect(stderr).toMatch(/^Demo: .*Compacted \d+ messages/s);
	expect(stdout).toContain("AssertionError: expected");
	expect(readFileSync(session, "utf8")).toBe(before);
});
