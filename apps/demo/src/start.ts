import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "@earendil-works/pi-coding-agent";
import { PI_CLI, REPOSITORY } from "@pi-bellows/testkit";
import { hasCredentials } from "./credentials.ts";
import { stageDemo } from "./stage.ts";

const SUBCOMMANDS = new Set(["install", "remove", "uninstall", "update", "list", "config", "auth", "mcp"]);

function runPi(args: string[], env = process.env): number {
	// Ctrl+C and a closed terminal are Pi's to handle, and the demo's folder must still be removed afterwards.
	for (const signal of ["SIGINT", "SIGHUP"]) process.on(signal, () => {});
	return spawnSync(process.execPath, [PI_CLI, ...args], { env, stdio: "inherit" }).status ?? 1;
}

async function start(given: string[]): Promise<number> {
	if (SUBCOMMANDS.has(given[0] ?? "")) return runPi(given);
	const options = parseArgs(given);
	const namesAgentDir = given.some((argument) => argument.startsWith("--agent-dir"));
	if (namesAgentDir || (await hasCredentials(options))) return runPi(["-e", REPOSITORY, ...given]);

	const folder = mkdtempSync(join(tmpdir(), "pi-bellows-demo-"));
	process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
	// The last of two flags wins, so the demo's go after the user's, but before any `--`.
	const end = given.includes("--") ? given.indexOf("--") : given.length;
	const args = given.toSpliced(end, 0, "-e", REPOSITORY, ...stageDemo(folder, options));
	return runPi(args, { ...process.env, PI_CODING_AGENT_DIR: folder, PI_OFFLINE: "1" });
}

process.exitCode = await start(process.argv.slice(2));
