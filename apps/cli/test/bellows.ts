import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";

export const BELLOWS = join(import.meta.dirname, "..", "src", "bellows.ts");

/** Runs the command line in a lab's project folder, with none of the user's environment. */
export async function bellows(lab, args, { env = {}, input = "", nodeArgs = [] } = {}) {
	const child = spawn(process.execPath, [...nodeArgs, BELLOWS, ...args], { cwd: lab.cwd, env: { ...lab.env, ...env } });
	child.stdin.end(input);
	const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
	return { code, stdout, stderr };
}

export async function bellowsJson(lab, args, options) {
	const { code, stdout, stderr } = await bellows(lab, [...args, "--json"], options);
	if (code !== 0) throw new Error(`bellows ${args.join(" ")} exited with ${code}: ${stderr}`);
	return JSON.parse(stdout);
}
