import { execFile } from "node:child_process";
import { accessSync, constants, statSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";

const MINIMUM_VERSION = "0.25.0";

/** RTK answers in about 20 ms. */
const TIMEOUT_SECONDS = 3;

const MAX_OUTPUT_BYTES = 4 * 1024 * 1024;

/** How a run of `rtk` ended: with an exit code, or with what went wrong instead. */
export type RtkRun = { code: number; stdout: string; fault?: undefined } | { fault: string; code?: undefined };

export interface RunOptions {
	cwd: string;
	signal?: AbortSignal;
}

function isExecutable(path: string): boolean {
	try {
		accessSync(path, constants.X_OK);
		return statSync(path).isFile();
	} catch {
		return false;
	}
}

/** Looks for `rtk` where Pi's bash tool would, without starting a process. */
export function findRtk(agentDir: string): string | undefined {
	// A relative entry would let any cloned repository supply the program.
	const folders = [join(agentDir, "bin"), ...(process.env.PATH ?? "").split(delimiter)].filter(isAbsolute);
	return folders.map((folder) => join(folder, process.platform === "win32" ? "rtk.exe" : "rtk")).find(isExecutable);
}

/** Runs `rtk` without a shell. Unlike `pi.exec`, it tells a vanished program from exit code 1, and kills at once. */
export function runRtk(path: string, args: string[], options: RunOptions): Promise<RtkRun> {
	const limits = { timeout: TIMEOUT_SECONDS * 1000, killSignal: "SIGKILL", maxBuffer: MAX_OUTPUT_BYTES } as const;
	return new Promise<RtkRun>((resolve) => {
		const child = execFile(path, args, { ...options, ...limits, windowsHide: true }, (error, stdout) => {
			const code = error ? error.code : 0;
			if (typeof code === "number") resolve({ code, stdout });
			else if (error?.killed) resolve({ fault: `did not answer within ${TIMEOUT_SECONDS} s` });
			else resolve({ fault: `could not be run (${code ?? error?.signal})` });
		});
		child.stdin?.end();
	}).catch((error: NodeJS.ErrnoException) => ({ fault: `could not be run (${error.code})` }));
}

/** The rewrite in a reply to `rtk rewrite`. Exit code 3 only says that Claude Code would ask first. */
export const rewriteOf = (run: RtkRun): string | undefined =>
	run.code === 0 || run.code === 3 ? run.stdout.trim() : undefined;

/** The version of a working RTK, or what is wrong with the program at `path`. */
export async function probeRtk(path: string, options: RunOptions): Promise<{ version: string } | { fault: string }> {
	const [about, sample] = await Promise.all([
		runRtk(path, ["--version"], options),
		runRtk(path, ["rewrite", "--", "git status"], options),
	]);
	if (about.fault !== undefined) return { fault: about.fault };
	if (sample.fault !== undefined) return { fault: sample.fault };
	const version = /^rtk (\d+\.\d+\.\d+)/.exec(about.stdout)?.[1];
	if (version && version.localeCompare(MINIMUM_VERSION, "en", { numeric: true }) < 0) {
		return { fault: `is version ${version}, and RTK ${MINIMUM_VERSION} or later is needed` };
	}
	if (version && rewriteOf(sample) === "rtk git status") return { version };
	// The user may have excluded the sample command. Only the right program has `gain`.
	if (version && (await runRtk(path, ["gain"], options)).code === 0) return { version };
	return { fault: "is not RTK (rtk-ai/rtk), but another program of that name" };
}
