import { execFileSync } from "node:child_process";

/** Runs a program, with no shell, and returns what it printed. */
export const run = (cwd: string, program: string, ...args: string[]): string =>
	execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 26 }).trim();
