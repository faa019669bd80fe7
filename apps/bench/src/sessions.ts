import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { migrateSessionEntries, parseSessionEntries, type SessionEntry } from "@earendil-works/pi-coding-agent";

/** A recorded session's active branch, without its compactions. */
export interface Recording {
	name: string;
	/** The folder that it ran in. */
	project: string;
	branch: SessionEntry[];
}

function readRecording(folder: string, name: string): Recording {
	const all = parseSessionEntries(new TextDecoder().decode(readFileSync(join(folder, name))));
	migrateSessionEntries(all);
	const entries = all.filter((entry) => entry.type !== "session");
	const unvisited = new Map(entries.map((entry) => [entry.id, entry]));
	const path: SessionEntry[] = [];
	for (let entry = entries.at(-1); entry && unvisited.delete(entry.id); entry = unvisited.get(entry.parentId ?? "")) {
		path.push(entry);
	}
	// Pi gives old files random ids, which would make a run differ from the last.
	const ids = new Map(
		path.map(({ id }, at) => [id, (Math.imul(at + 1, 0x2c1b3c6d) >>> 0).toString(16).padStart(8, "0")]),
	);
	const branch = path
		.reverse()
		.filter(({ type }) => type === "message" || type === "custom_message")
		.map((entry) => ({ ...entry, id: ids.get(entry.id) ?? entry.id }));
	return { name, project: all.find((entry) => entry.type === "session")?.cwd ?? name, branch };
}

/** The sessions in a folder and below it. */
export function readRecordings(folder: string | undefined): Recording[] {
	if (!folder) throw new Error("Give a folder of Pi sessions, such as ~/.pi/agent/sessions.");
	const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".jsonl"));
	if (names.length === 0) throw new Error(`${folder} holds no .jsonl session.`);
	return names.sort().map((name) => readRecording(folder, name));
}
