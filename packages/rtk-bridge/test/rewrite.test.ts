import { execFileSync } from "node:child_process";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { rewriteScript } from "../src/rewrite.ts";
import { parseCommandList } from "../src/shell-syntax.ts";

/** An RTK that takes every command. */
const eager = { path: "/rtk", suggest: async (command) => command.replace(/^(\w+=\S+ )*/, "$&rtk ") };
const rewritten = async (script, rtk = eager, prefix = "") =>
	(await rewriteScript(script, rtk, prefix))?.replaceAll("'/rtk'", "rtk");

test.each([
	["git status", "rtk git status"],
	["cd 'my app' && git status && git diff --stat", "cd 'my app' && rtk git status && rtk git diff --stat"],
	["GIT_PAGER=cat git status", "GIT_PAGER=cat rtk git status"],
	["cargo test  --lib 2>&1", "rtk cargo test  --lib 2>&1"],
	["ls -la\necho ---\ngo test ./...\n", "rtk ls -la\necho ---\nrtk go test ./...\n"],
	[`grep -rn "a | b; ls$" src 2>/dev/null`, `rtk grep -rn "a | b; ls$" src 2>/dev/null`],
	["echo 'git status'; npm run build", "echo 'git status'; rtk npm run build"],
	["find . -name '*.ts' \\\n  -type f", "rtk find . -name '*.ts' \\\n  -type f"],
])("rewrites %j", async (script, expected) => {
	expect(await rewritten(script)).toBe(expected);
});

test.each(
	Object.entries({
		"a program consumes the output": [
			"grep -r x . | wc -l",
			"cat a | grep x",
			"cargo test 2>&1 | tail -20",
			"ls > files",
			"ls &> files",
			"echo $(ls)",
			'echo "`ls`"',
			"diff <(ls a) <(ls b)",
			"for f in a; do ls; done",
			"{ ls; } | sort",
			"ls &",
		],
		"a program consumes the exit code": ["grep x a || echo none", "grep -q x a && echo yes", "git diff --exit-code"],
		"the format is a machine's": [
			"git status --porcelain",
			"git status -s",
			"git diff --name-only",
			"git diff '--numstat'",
			"grep -c x a",
			"rg --json x",
			"find . -print0",
			"go test -json",
			"cargo build --message-format=json",
		],
		"it changes something": [
			"git push",
			"git commit -m x",
			"git diff --output=a",
			"find . -delete",
			"npm install",
			"npm run deploy",
			"make install",
			"ruff check --fix",
			"rm -rf build && ls",
			"sudo ls",
		],
		"RTK has got it wrong": [
			"git log",
			"tsc --noEmit",
			"head -20 a",
			"cat a",
			"git show HEAD:a",
			"npx vitest run",
			"grep -h x a",
			"grep -rh x .",
			"find . -not -name a",
			"find . ! -name a",
			"find . -exec cat {} +",
			"find . -newermt 2026-01-01",
		],
		"it is text": ["T='please make a cake'; echo ok", "cat <<EOF\nls\nEOF", "echo ls", "# ls", "echo 'a\nls\n'"],
		"an argument is hidden or unfinished": ["ls $FLAGS", "ls {-1,a}", "ls 'a", "ls a\0b"],
		"it opts out or is done": ["RTK_DISABLED=1 ls", "RTK_DISABLED=1 cd a && ls", "\\ls", "rtk ls", "--help", ""],
		"it is too long": [`ls ${"a".repeat(5000)}`, "ls;".repeat(9)],
	}),
)("leaves a command alone where %s", async (_reason, scripts) => {
	for (const script of scripts) expect(await rewritten(script), script).toBeUndefined();
});

test.each([
	["changes quoted text", "rtk grep 'please rtk make a cake' a"],
	["changes the program", "rtk rg 'please make a cake' a"],
	["adds a command", "rtk grep 'please make a cake' a; rm a"],
	["is help", "Usage: rtk"],
	["is empty", ""],
])("refuses a rewrite that %s", async (_fault, answer) => {
	expect(await rewritten("grep 'please make a cake' a", { path: "/rtk", suggest: async () => answer })).toBeUndefined();
});

test.each(["alias ls='ls -F'", "ls () { :; }", "function ls { :; }", "export RTK_DISABLED=1"])(
	"the shell prefix %j wins",
	async (prefix) => {
		expect(await rewritten("ls", eager, prefix)).toBeUndefined();
	},
);

test("bash agrees on the words of every script that is accepted", async () => {
	const pieces = [..."  ab'\"\\$;|#=>(", "&&", "\n", " p ", "; p ", "2>&1", "'; p '", '" && p "', "é"];
	const samples = fc.sample(fc.array(fc.constantFrom(...pieces), { maxLength: 7 }), { seed: 7, numRuns: 6000 });
	const scripts = (await samples)
		.map((parts) => `p ${parts.join("")} end`)
		// Bash itself refuses an empty command.
		.filter((script) => !/(;|&&|\n)\s*(;|&&)/.test(script))
		.map((script) => ({ script, commands: parseCommandList(script) }))
		.filter(({ commands }) => commands?.every(({ words }) => words[0]?.source === "p"));
	expect(scripts.length).toBeGreaterThan(1000);
	const input = `p() { echo $#; }\n${scripts.map(({ script }) => script).join("\n")}`;
	const counts = scripts.flatMap(({ commands }) => commands.map(({ words }) => `${words.length - 1}\n`));
	expect(execFileSync("bash", { input, encoding: "utf8" })).toBe(counts.join(""));
});
