import { chmodSync, rmSync } from "node:fs";
import { call, extendsPrefix, script, suitePart } from "@pi-bellows/testkit";
import { expect, test } from "vitest";
import { BRIDGE, MARK, rtkLab } from "./rtk-lab.ts";

const extensions = [BRIDGE];
const CONDENSED = `~ a.txt\n\n${MARK}`;

test("a listed command is condensed and marked, and the mark's advice gives the raw output", async () => {
	await using lab = await rtkLab();
	const pi = await lab.rpc({ extensions });
	expect(lab.rtk.calls).toEqual([]);
	expect(await lab.bash(pi, "cd src && ls")).toBe(CONDENSED);
	expect(lab.rtk.calls).toContainEqual(["rewrite", "--", "ls"]);
	expect(await lab.bash(pi, "RTK_DISABLED=1 cd src && ls")).toBe("a.txt\n");
	expect(await lab.bash(pi, "grep absent src/a.txt")).toBe(`(no output)\n\nCommand exited with code 1\n\n${MARK}`);
	expect((await pi.entries()).findLast(({ message }) => message?.role === "toolResult").message.isError).toBe(true);
	// A model that saw the rewritten command would learn to type it.
	expect(JSON.stringify(lab.model.latest.body)).not.toMatch(/rtk'? (ls|grep)/);
	expect(extendsPrefix(lab.model.turns[0], lab.model.latest)).toBe(true);
	expect([...pi.notices, ...pi.errors]).toEqual([]);
});

test("exit codes 0 and 3 are rewrites, and any other leaves the command", async () => {
	await using lab = await rtkLab();
	const pi = await lab.rpc({ extensions });
	for (const rewriteExit of [3, 0, 1, 2, 101]) {
		lab.rtk.install({ rewriteExit });
		expect(await lab.bash(pi, "ls src")).toBe([0, 3].includes(rewriteExit) ? CONDENSED : "a.txt\n");
	}
});

test("an RTK with every reported fault changes no answer", async () => {
	const files = { "many.txt": "match\n".repeat(60), "bin/tsc": "#!/bin/sh\necho error TS2322; exit 2" };
	await using lab = await rtkLab({ faulty: true }, { files });
	chmodSync(`${lab.cwd}/bin/tsc`, 0o755);
	const pi = await lab.rpc({ extensions, env: { PATH: `${lab.cwd}/bin:${lab.env.PATH}` } });
	const commit = "git -c user.name=t -c user.email=t@example.com commit -q --allow-empty -m step";
	await lab.bash(pi, `git init -q; for i in $(seq 40); do ${commit}; done`);
	for (const [command, output] of [
		["grep match many.txt | wc -l", /^\s*60\n$/],
		["T='please make a cake'; echo $T", /^please make a cake\n$/],
		["grep 'please make a cake' many.txt", /^\(no output\)\n\nCommand exited with code 1$/],
		["cat <<EOF\ngit status\nEOF", /^git status\n$/],
		["find src -type f -not -name b", /^src\/a.txt\n$/],
		["find src -type f -exec cat {} +", /^alpha\n$/],
		["find src -type f -newermt 2999-01-01", /^\(no output\)$/],
		["grep -h alpha src/a.txt", /^alpha\n$/],
		["head -40 many.txt", /^(match\n){40}$/],
		["git log --oneline", /^(\w+ step\n){40}$/],
		["tsc", /^error TS2322\s+Command exited with code 2$/],
	]) {
		expect(await lab.bash(pi, command), command).toMatch(output);
	}
	expect(await lab.bash(pi, "ls src")).toBe(CONDENSED);
});

test("a script that calls bash gets raw output", async () => {
	await using lab = await rtkLab({}, { files: { "many.txt": "match\n".repeat(60) } });
	const pi = await lab.rpc({ extensions, args: ["--tools", "+codemode"] });
	const code = `const { output } = await tools.bash({ command: "grep match many.txt" });
		text("count " + output.trim().split("\\n").length);`;
	expect(await lab.use(pi, "codemode", { code })).toContain("count 60");
});

test.each(["before", "after"])("a permission gate loaded %s it sees the original command", async (order) => {
	await using lab = await rtkLab();
	const gate = lab.extension(
		"gate",
		`pi.on("tool_call", ({ input }, ctx) => {
			ctx.ui.notify(input.command);
			if (/^git status/.test(input.command)) return { block: true, reason: "denied" };
		});`,
	);
	const pi = await lab.rpc({ extensions: order === "before" ? [gate, BRIDGE] : [BRIDGE, gate] });
	expect(await lab.bash(pi, "git status")).toBe("denied");
	expect(await lab.bash(pi, "ls src")).toBe(CONDENSED);
	expect(pi.notices).toEqual(["git status", "ls src"]);
});

test("the user's shell and prefix are kept, even one that takes rtk off the PATH", async () => {
	await using lab = await rtkLab(
		{},
		{ settings: { shellPath: "~/shell", shellCommandPrefix: "PATH=/usr/bin:/bin; echo from prefix" } },
	);
	chmodSync(lab.write(`${lab.root}/shell`, '#!/bin/sh\necho from shell; exec bash "$@"'), 0o755);
	expect(await lab.bash(await lab.rpc({ extensions }), "ls src")).toBe(`from shell\nfrom prefix\n${CONDENSED}`);
});

test("a rewritten command that times out is marked too", async () => {
	await using lab = await rtkLab({ hangs: ["ls"] });
	const output = await lab.use(await lab.rpc({ extensions }), "bash", { command: "ls", timeout: 0.1 });
	expect(output).toBe(`Command timed out after 0.1 seconds\n\n${MARK}`);
});

test.each(["load", "session_start"])("a bash tool that another extension adds at %s is left alone", async (when) => {
	await using lab = await rtkLab();
	const register = `pi.registerTool({ name: "bash", label: "bash", description: "Sandboxed", parameters: { type: "object" },
		execute: async (_id, { command }) => ({ content: [{ type: "text", text: "sandbox: " + command }] }) })`;
	const sandbox = lab.extension("sandbox", when === "load" ? register : `pi.on("${when}", () => { ${register} })`);
	const pi = await lab.rpc({ extensions: [BRIDGE, sandbox] });
	expect(await lab.bash(pi, "ls src")).toBe("sandbox: ls src");
	expect(pi.notices).toEqual([`RTK rewrites no commands: ${sandbox} has replaced the bash tool.`]);
	expect(await pi.prompt("/fast-rtk")).toContain("has replaced the bash tool");
});

test("beside another RTK extension, a command is rewritten once", async () => {
	await using lab = await rtkLab();
	const other = lab.extension(
		"other",
		`pi.on("tool_call", async ({ input }) => {
			input.command = (await pi.exec("rtk", ["rewrite", "--", input.command])).stdout || input.command;
		});`,
	);
	const pi = await lab.rpc({ extensions: [BRIDGE, other] });
	expect(await lab.bash(pi, "ls src")).toBe("~ a.txt\n");
	expect([...pi.notices, ...pi.errors]).toEqual([]);
});

test("RTK_DISABLED=1 starts no rtk and adds no tool", async () => {
	await using lab = await rtkLab();
	const pi = await lab.rpc({ extensions, env: { RTK_DISABLED: "1" } });
	expect(await lab.bash(pi, "ls src")).toBe("a.txt\n");
	expect([lab.rtk.calls, pi.notices]).toEqual([[], []]);
	expect(lab.toolNames()).not.toContain("fast_read");
	expect(await pi.prompt("/fast-rtk")).toContain("RTK_DISABLED is set");
});

test.each([
	["missing", null, /no rtk on the PATH/],
	["old", { version: "0.23.0" }, /is version 0\.23\.0, and RTK 0\.25\.0 or later is needed/],
	["wrong", { typeKit: true }, /is not RTK/],
	["hanging", { hangs: ["--version"] }, /did not answer within 3 s/],
])(
	"an rtk that is %s leaves commands as they were, until /fast-rtk finds a good one",
	async (_kind, behaviour, notice) => {
		await using lab = await rtkLab(behaviour);
		const pi = await lab.rpc({ extensions });
		expect([await lab.bash(pi, "ls src"), await lab.bash(pi, "ls src")]).toEqual(["a.txt\n", "a.txt\n"]);
		expect(pi.notices).toEqual([expect.stringMatching(notice)]);
		expect(lab.toolNames()).toEqual(["read", "bash", "edit", "write"]);

		lab.rtk.install();
		const report = await pi.prompt("/fast-rtk");
		expect(report).toContain(`RTK 1.2.0 at ${lab.rtk.path}`);
		expect(report).toContain("in this project: 1.2k tokens (60%) over 4 commands");
		expect(report).toContain("everywhere: 12k tokens (60%) over 40 commands");
		expect(await lab.bash(pi, "ls src")).toBe(CONDENSED);
		expect(lab.toolNames()).toEqual(["read", "bash", "edit", "write", "fast_read", "fast_write"]);
	},
);

test("an rtk that hangs or vanishes later is asked once, and restored on request", async () => {
	await using lab = await rtkLab({ rewrites: { "git status": "" } });
	const pi = await lab.rpc({ extensions });
	expect(await lab.bash(pi, "ls src")).toBe(CONDENSED);
	lab.rtk.install({ hangs: ["rewrite"] });
	const before = lab.rtk.calls.length;
	expect([await lab.bash(pi, "ls src"), await lab.bash(pi, "ls src")]).toEqual(["a.txt\n", "a.txt\n"]);
	expect(lab.rtk.calls.length).toBe(before + 1);

	lab.rtk.install({ fails: ["gain"] });
	expect(await pi.prompt("/fast-rtk")).toContain("everywhere: not available");
	expect(await lab.bash(pi, "ls src")).toBe(CONDENSED);
	rmSync(lab.rtk.path);
	expect(await lab.bash(pi, "ls src")).toBe("a.txt\n");
	expect(pi.notices.at(-1)).toContain("could not be run (ENOENT)");
});

test("under the meta-package, an rtk that was never installed is not mentioned, nor taken from the project", async () => {
	await using lab = await rtkLab(null);
	chmodSync(lab.write("rtk", "#!/bin/sh\necho rtk 1.2.0"), 0o755);
	const pi = await lab.rpc({ extensions: [suitePart("rtk-bridge")], env: { PATH: `.:${lab.env.PATH}` } });
	expect(await lab.bash(pi, "ls src")).toBe("a.txt\n");
	expect([...pi.notices, ...pi.errors]).toEqual([]);
});

test("print mode rewrites and exits, on the Anthropic API too", async () => {
	const models = [{ id: "main", contextWindow: 64_000, api: "anthropic-messages" }];
	await using lab = await rtkLab({}, { models, respond: script(call("bash", { command: "ls src" })) });
	expect(await lab.run(["-p", "List"], { extensions })).toEqual({ code: 0, stdout: "ok\n", stderr: "" });
	expect(lab.model.latest.last.text).toBe(CONDENSED);
});

test("a resumed session sends the same prefix, with the same tools", async () => {
	await using lab = await rtkLab();
	const first = await lab.rpc({ extensions });
	await lab.bash(first, "ls src");
	const [session, before] = [await first.sessionFile(), lab.model.latest];
	await first.close();
	expect(await lab.bash(await lab.rpc({ extensions, session }), "ls src")).toBe(CONDENSED);
	expect(extendsPrefix(before, lab.model.latest)).toBe(true);
});

test("a run that an extension starts has the tools from its first request", async () => {
	await using lab = await rtkLab({}, { respond: script(call("bash", { command: "ls src" })) });
	const starter = lab.extension(
		"starter",
		`pi.registerCommand("go", { handler: async () =>
			pi.sendMessage({ customType: "go", content: "Go", display: true }, { triggerTurn: true }) });`,
	);
	const pi = await lab.rpc({ extensions: [BRIDGE, starter] });
	await pi.prompt("/go");
	await pi.waitFor(({ type }) => type === "agent_settled");
	expect(lab.model.latest.last.text).toBe(CONDENSED);
	expect(extendsPrefix(lab.model.turns[0], lab.model.latest)).toBe(true);
});
