import { closeSync, openSync, readdirSync, readSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { configFile } from "@pi-bellows/extension-kit/config";
import * as z from "zod/mini";

// Pi's own look-ups create folders and rewrite the file that they find, so its documented layout is followed here.

const HEADER_BYTES = 64 * 1024;
const settingsSchema = z.object({ sessionDir: z.optional(z.string()) });

const expand = (path: string): string => resolve(path.replace(/^~(?=$|[/\\])/, homedir));

export const agentDir = (): string => expand(process.env.PI_CODING_AGENT_DIR || join("~", ".pi", "agent"));

function sessionDirIn(folder: string): string | undefined {
	const { value, error } = configFile(join(folder, "settings.json"), settingsSchema).read();
	if (!value) throw new Error(`${error}. Correct it, or name the session file.`);
	return value.sessionDir;
}

function startedIn(path: string): string | undefined {
	const [file, bytes] = [openSync(path, "r"), Buffer.alloc(HEADER_BYTES)];
	try {
		const head = new TextDecoder().decode(bytes.subarray(0, readSync(file, bytes)));
		const header = JSON.parse(head.trimStart().split("\n", 1)[0] ?? "");
		return header.type === "session" ? header.cwd : undefined;
	} catch {
		return undefined;
	} finally {
		closeSync(file);
	}
}

/** The `.jsonl` files in a folder, by name. */
export function sessionFilesIn(folder: string, { recursive = false } = {}): string[] {
	return readdirSync(folder, { recursive, withFileTypes: true })
		.map(({ parentPath, name }) => join(parentPath, name))
		.filter((path) => path.endsWith(".jsonl") && statSync(path, { throwIfNoEntry: false })?.isFile())
		.sort();
}

/** The session that `pi --continue` would open here. */
export function newestSession(): string {
	const cwd = process.cwd();
	const own = join(agentDir(), "sessions", `--${cwd.replace(/^[/\\]/, "").replace(/[/\\:]/g, "-")}--`);
	const chosen = process.env.PI_CODING_AGENT_SESSION_DIR || sessionDirIn(join(cwd, ".pi")) || sessionDirIn(agentDir());
	const folder = chosen ? expand(chosen) : own;
	const newest = (statSync(folder, { throwIfNoEntry: false }) ? sessionFilesIn(folder) : [])
		.map((path) => ({ path, changed: statSync(path).mtimeMs }))
		.sort((a, b) => b.changed - a.changed)
		// A chosen folder holds the sessions of every project.
		.find(({ path }) => (folder === own ? startedIn(path) !== undefined : startedIn(path) === cwd));
	if (!newest) throw new Error(`Pi has no session of ${cwd} in ${folder}. Name a session file.`);
	return newest.path;
}
