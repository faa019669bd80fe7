import { execFile } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { call, createLab, generateSession, installPacked, pack, script } from "@pi-bellows/testkit";
import { expect, test } from "vitest";
import { serveRegistry, serveRepository } from "./git-host.ts";

const run = promisify(execFile);
const COMMANDS = {
	"fast-compaction": "fast",
	"gate-trigger": "gate-compact",
	"auto-trigger": "auto-compact",
	"jev-scorer": "fast-jev-status",
	catalog: "mantice-setup",
	goals: "goal",
	subagents: "agents",
};

const commandsOf = async (pi) => (await pi.send("get_commands")).commands.map(({ name }) => name);

/** Compacts a long session, answers the next prompt, and opens a result that was dropped. */
async function expectMainJob(lab, { engine = "digest", compact = (pi) => pi.prompt("/fast session") } = {}) {
	const entries = generateSession({ tokens: 44_000 });
	const dropped = entries.find(({ message }) => message.toolName === "read");
	const pi = await lab.rpc({ session: lab.writeSession(entries) });
	await compact(pi);
	expect(await pi.compactions()).toMatchObject([{ details: { bellows: { engine } } }]);
	expect(lab.model.summaries).toHaveLength(engine === "digest" ? 0 : 1);
	lab.model.respond = script(call("fast_recall", { ref: dropped.id }));
	expect(await pi.prompt("Open it")).toBe("ok");
	expect(lab.model.latest.last.text).toContain(dropped.message.content[0].text);
	expect([pi.errors, pi.stderr, pi.notices]).toEqual([[], "", [expect.stringMatching(/^Compacted/)]]);
	expect((await commandsOf(pi)).filter((name) => /:\d$/.test(name))).toEqual([]);
	return pi;
}

test("the packed meta-package does the main job, and again after a reload", async () => {
	await using lab = await createLab();
	await installPacked(lab, "pi-bellows");
	lab.write(
		join(lab.agentDir, "extensions/reload.ts"),
		'export default (pi) => pi.registerCommand("again", { handler: (_, ctx) => ctx.reload() });',
	);
	const pi = await expectMainJob(lab);
	await pi.prompt("/again");
	expect(await pi.prompt("/fast status")).toMatch(/Last .*Compacted/);
});

test("it adds at most 1,200 tokens to a request", async () => {
	await using lab = await createLab();
	await lab.run(["-p", "Hello"]);
	await installPacked(lab, "pi-bellows");
	await lab.run(["-p", "Hello"]);
	const [stock, suite] = lab.model.turns;
	expect(suite.tools.length).toBeGreaterThan(stock.tools.length);
	expect(suite.tokens - stock.tokens).toBeLessThanOrEqual(1200);
});

test("each of its parts can be turned off as `pi config` does it, and the rest go on", async () => {
	await using lab = await createLab();
	await installPacked(lab, "pi-bellows");
	const path = join(lab.agentDir, "settings.json");
	const settings = JSON.parse(readFileSync(path, "utf8"));
	const { pi: manifest } = JSON.parse(readFileSync(join(import.meta.dirname, "../package.json"), "utf8"));
	for (const entry of manifest.extensions) {
		lab.write(path, { ...settings, packages: [{ source: settings.packages[0], extensions: [`-${entry.slice(2)}`] }] });
		const pi = await lab.rpc();
		const commands = await commandsOf(pi);
		const missing = Object.keys(COMMANDS).filter((part) => !commands.includes(COMMANDS[part]));
		expect(missing).toEqual(Object.keys(COMMANDS).filter((part) => entry.includes(part)));
		expect([await pi.prompt("Hello"), pi.errors, pi.notices]).toEqual(["ok", [], []]);
		await pi.close();
	}
});

test("packed gate-trigger alone compacts with Pi's summary", async () => {
	await using lab = await createLab({ agentFiles: { "pi-gate-compact.json": { tokens: 40_000 } } });
	await installPacked(lab, "gate-trigger");
	await expectMainJob(lab, { engine: "summary", compact: (pi) => pi.prompt("Go on") });
});

test.each([
	["pi-bellows", "gate-trigger"],
	["gate-trigger", "pi-bellows"],
])("%s, then %s, work as one", async (...names) => {
	const agentFiles = { "pi-gate-compact.json": { tokens: 40_000 }, "pi-bellows.json": { notes: "off" } };
	await using lab = await createLab({ agentFiles });
	await installPacked(lab, ...names);
	await expectMainJob(lab, { compact: (pi) => pi.prompt("Go on") });
});

test("a git install builds nothing, fetches only zod, and does the main job", async () => {
	await using lab = await createLab();
	using repository = await serveRepository(lab);
	await using registry = await serveRegistry(lab);
	const env = { npm_config_registry: registry.url, npm_config_update_notifier: "false" };
	const { code, stderr } = await lab.run(["install", repository.source], { env });
	expect(code, stderr).toBe(0);
	expect(registry.fetched).toEqual(["zod"]);
	await expectMainJob(lab);
});

test("a plain Node script imports the packed core, where Pi is not installed", async () => {
	await using lab = await createLab({
		files: { "package.json": {}, "entries.json": generateSession({ tokens: 20_000 }) },
	});
	const options = { cwd: lab.cwd, env: lab.env };
	await run("npm", ["install", "--offline", await pack("packages/compaction-core", lab.root)], options);
	const program = `import { digest } from "@pi-bellows/compaction-core";
		import entries from "./entries.json" with { type: "json" };
		console.log(digest(entries, { maxBytes: 8192 }).text);`;
	const { stdout } = await run(process.execPath, [lab.write("main.mjs", program)], options);
	expect(stdout).toContain("Find out why and fix it.");
	expect(existsSync(join(lab.cwd, "node_modules/@earendil-works"))).toBe(false);
});
