import { homedir } from "node:os";
import { isAbsolute, relative, resolve } from "node:path";
import { callsOf, fileLists, type HistoryItem } from "@pi-bellows/compaction-core";

/** A path with the home folder as `~`. */
export function shortPath(path: string): string {
	if (!isAbsolute(path)) return path;
	const inHome = relative(homedir(), path);
	return inHome.startsWith("..") || isAbsolute(inHome) ? path : inHome ? `~/${inHome}` : "~";
}

/** The files that tools changed on a branch, relative to the project where they are inside it. */
export class ChangedFiles {
	/** Rises whenever something ran that is likely to have changed what git reports. */
	revision = 0;
	readonly #cwd: string;
	readonly #paths = new Set<string>();
	#newestFirst: string[] | undefined;
	#reply: HistoryItem | undefined;

	constructor(cwd: string) {
		this.#cwd = cwd;
	}

	get newestFirst(): readonly string[] {
		this.#newestFirst ??= [...this.#paths].reverse();
		return this.#newestFirst;
	}

	add(item: HistoryItem): void {
		const { message } = item;
		if (message.role === "assistant") this.#reply = item;
		if (message.role === "bashExecution") this.revision++;
		if (message.role !== "toolResult" || this.#reply?.message.role !== "assistant") return;
		// Only the call that this result answers: its siblings may still fail.
		const content = callsOf(this.#reply.message).filter(({ id }) => id === message.toolCallId);
		const call = { id: this.#reply.id, message: { ...this.#reply.message, content } };
		for (const path of fileLists([call, item]).modifiedFiles) this.#touch(path);
	}

	#touch(written: string): void {
		const absolute = resolve(this.#cwd, written.replace(/^@/, "").replace(/^~(?=[/\\])/, homedir));
		const inProject = relative(this.#cwd, absolute);
		const path = /^\.\.[/\\]/.test(inProject) ? absolute : inProject;
		this.#paths.delete(path);
		this.#paths.add(path);
		this.#newestFirst = undefined;
		this.revision++;
	}
}
