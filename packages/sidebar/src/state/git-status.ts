import { execFile } from "node:child_process";
import { type FSWatcher, watch } from "node:fs";
import { dirname, resolve } from "node:path";
import { promisify } from "node:util";
import type { GitState } from "./snapshot.ts";

const LIMITS = { timeout: 30_000, maxBuffer: 16 * 1024 * 1024 };

// It must neither take the index lock from the user's own git nor start a file monitor.
const QUIETLY = ["--no-optional-locks", "-c", "core.fsmonitor=false"];

/** Each pattern is tried on the two status letters, in this order. */
const STATES: [RegExp, GitState][] = [
	[/U|AA|DD/, "conflicted"],
	[/\?/, "untracked"],
	[/D/, "deleted"],
	[/R/, "renamed"],
	[/[AC]/, "added"],
];

function parseStatus(output: string, root: string): Map<string, GitState> {
	const states = new Map<string, GitState>();
	const records = output.split("\0").values();
	for (const record of records) {
		if (!record) continue;
		const letters = record.slice(0, 2);
		const state = STATES.find(([pattern]) => pattern.test(letters))?.[1] ?? "modified";
		states.set(resolve(root, record.slice(3)), state);
		const origin = /[RC]/.test(letters) && records.next().value;
		if (origin && letters.includes("R")) states.set(resolve(root, origin), "renamed");
	}
	return states;
}

/** What git says of the project. It is asked in the background, one process at a time. */
export class GitStatus {
	branch: string | undefined;
	#states = new Map<string, GitState>();
	#askedFor: string | undefined;
	#busy = false;
	#watcher: FSWatcher | undefined;
	readonly #signal: AbortSignal;
	readonly #cwd: string;
	readonly #onChange: () => void;

	constructor(cwd: string, signal: AbortSignal, onChange: () => void) {
		this.#signal = signal;
		this.#cwd = cwd;
		this.#onChange = onChange;
	}

	stateOf(file: string): GitState | undefined {
		const path = resolve(this.#cwd, file);
		// Git lists a new folder in place of its files.
		for (let folder = dirname(path); folder !== dirname(folder); folder = dirname(folder)) {
			if (this.#states.get(folder) === "untracked") return "untracked";
		}
		return this.#states.get(path);
	}

	/** Asks git, unless it was last asked for the same `revision`. A call while it runs is left to the next frame. */
	refresh(revision: string, withFiles: boolean): void {
		if (this.#busy || revision === this.#askedFor) return;
		this.#askedFor = revision;
		this.#busy = true;
		this.#read(withFiles)
			// Starting a process can also throw, and the sidebar does without git.
			.catch(() => {})
			.finally(() => {
				this.#busy = false;
				this.#onChange();
			});
	}

	async #read(withFiles: boolean): Promise<void> {
		const places = await this.#git("rev-parse", "--absolute-git-dir", "--show-cdup");
		const [gitFolder, wayUp = ""] = places?.split("\n") ?? [];
		// The watch comes first, so that no change falls between it and the answers.
		if (gitFolder) this.#watch(gitFolder);
		const branch = gitFolder && (await this.#git("branch", "--show-current"));
		this.branch = branch === undefined ? undefined : branch.trim() || "detached";
		const status =
			gitFolder && withFiles && (await this.#git("status", "--porcelain", "-z", "--untracked-files=normal"));
		this.#states = parseStatus(status || "", resolve(this.#cwd, wayUp));
	}

	/** Notices a commit or a change of branch, whoever makes it. */
	#watch(gitFolder: string): void {
		try {
			this.#watcher ??= watch(gitFolder, { persistent: false, signal: this.#signal }, (_, name) => {
				if (name !== "HEAD" && name !== "index") return;
				this.#askedFor = undefined;
				this.#onChange();
			}).on("error", () => {});
		} catch {
			// The system is out of watches. Git is still asked after each run.
		}
	}

	/** Git's output, or nothing if it fails or is not installed. `pi.exec` can lose output while Pi is busy drawing. */
	#git(...args: string[]): Promise<string | undefined> {
		const options = { ...LIMITS, cwd: this.#cwd, signal: this.#signal, windowsHide: true };
		return promisify(execFile)("git", [...QUIETLY, ...args], options).then(
			({ stdout }) => stdout,
			() => undefined,
		);
	}
}
