import { existsSync, realpathSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { writeFileAtomically } from "@pi-bellows/extension-kit/config";
import { errorMessage } from "@pi-bellows/extension-kit/text";
import { EXIT, Failure } from "../failure.ts";
import { Plots, pageOf } from "../html/page.ts";
import { PLOTTED_LIMITS } from "../html/plots.ts";
import { type ConfigurationFlags, loadConfiguration } from "../replay/configuration.ts";
import { releaseMemory } from "../replay/memory.ts";
import { reportOf } from "../replay/report.ts";
import { replaySession, type SessionReport } from "../replay/session.ts";
import { newestSession, sessionFilesIn } from "../sessions/locate.ts";
import { readSession } from "../sessions/read.ts";
import { printJson, tell } from "../terminal/output.ts";
import { Progress } from "../terminal/progress.ts";
import { replayText } from "../terminal/replay-text.ts";

interface ReplayFlags extends ConfigurationFlags {
	html?: string;
	json?: boolean;
}

interface Input {
	path: string;
	bytes: number;
	/** Whether the user named this file, rather than its folder. */
	isNamed: boolean;
}

function inputsOf(paths: string[]): Input[] {
	const inputs = new Map<string, Input>();
	for (const given of paths.length > 0 ? paths : [newestSession()]) {
		const isNamed = !statSync(given, { throwIfNoEntry: false })?.isDirectory();
		const files = isNamed ? [given] : sessionFilesIn(given, { recursive: true });
		if (files.length === 0) throw new Error(`${given}: there is no .jsonl file in this folder.`);
		for (const path of files) {
			inputs.set(resolve(path), { path, bytes: statSync(path, { throwIfNoEntry: false })?.size || 1, isNamed });
		}
	}
	return [...inputs.values()];
}

/** `--html session.jsonl` is an easy slip, and would replace the session. */
function checkPagePath(path: string): void {
	if (/\.html?$/i.test(existsSync(path) ? realpathSync(path) : path)) return;
	throw new Failure(EXIT.usage, `--html takes the page to write, whose name must end in .html, not "${path}".`);
}

export async function runReplay(paths: string[], { html, json, ...flags }: ReplayFlags): Promise<void> {
	if (html !== undefined) checkPagePath(html);
	const inputs = inputsOf(paths);
	const configuration = await loadConfiguration(flags);
	const [progress, plots] = [new Progress(), new Plots()];
	const sessions: SessionReport[] = [];
	const warnings: string[] = [];
	const warn = (level: "warning" | "error", text: string) => {
		progress.clear();
		warnings.push(text);
		tell(level, text);
	};

	const totalBytes = inputs.reduce((sum, { bytes }) => sum + bytes, 0);
	let doneBytes = 0;
	for (const [index, { path, bytes, isNamed }] of inputs.entries()) {
		const advance = (share: number) =>
			progress.show((doneBytes + share * bytes) / totalBytes, `session ${index + 1} of ${inputs.length}`);
		try {
			advance(0);
			const session = await readSession(path);
			for (const warning of session.warnings) warn("warning", warning);
			const { report, timelines } = replaySession(session, configuration, html ? PLOTTED_LIMITS : [], advance);
			sessions.push(report);
			if (html) plots.offer(report, timelines);
		} catch (error) {
			const text = errorMessage(error);
			warn(isNamed ? "error" : "warning", text.startsWith(path) ? text : `${path}: it cannot be replayed: ${text}`);
			if (isNamed) process.exitCode = EXIT.failed;
		}
		doneBytes += bytes;
		if (index < inputs.length - 1) releaseMemory();
	}
	progress.clear();
	if (sessions.length === 0) {
		process.exitCode = EXIT.failed;
		return;
	}

	const report = reportOf(sessions, configuration);
	if (json) printJson({ ...report, sessions: sessions.map(({ costByLimit: _, ...session }) => session), warnings });
	else process.stdout.write(replayText(report));
	if (html === undefined) return;
	writeFileAtomically(html, pageOf(report, plots));
	process.stderr.write(`\nWrote ${html}\n`);
}
