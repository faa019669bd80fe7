import { readFileSync, statSync } from "node:fs";
import type { FileEntry, SessionEntry, SessionHeader } from "@earendil-works/pi-coding-agent";
import { errorMessage, formatCount } from "@pi-bellows/extension-kit/text";
import { type Lines, parseLines } from "./lines.ts";
import { isWhole } from "./shape.ts";

export const MAX_FILE_MIB = 512;
const NEWEST_FORMAT = 3;
const LINES_NAMED = 10;

export interface Session {
	path: string;
	/** The branch that Pi would resume, from its root. */
	branch: SessionEntry[];
	/** What could not be read, each with the path. */
	warnings: string[];
}

function bytesOf(path: string): Buffer {
	const stats = statSync(path, { throwIfNoEntry: false });
	if (!stats) throw new Error("there is no such file");
	if (!stats.isFile()) throw new Error(`it is ${stats.isDirectory() ? "a folder, " : ""}not a regular file`);
	const mebibytes = Math.ceil(stats.size / 1024 ** 2);
	if (mebibytes > MAX_FILE_MIB) throw new Error(`it has ${mebibytes} MiB, and the limit is ${MAX_FILE_MIB} MiB`);
	const bytes = readFileSync(path);
	if (bytes.subarray(0, 64).includes(0)) {
		throw new Error("it is not UTF-8 text. Unpack it if it is compressed, or save it as UTF-8 if it is UTF-16");
	}
	return bytes;
}

function formatOf({ entries: [first], torn }: Lines): number {
	if (!first && torn.length === 0) throw new Error("it is empty");
	if (!first)
		throw new Error(
			`it is not a Pi session: line ${torn[0]} is not a header. A session has one JSON object on each line`,
		);
	if (first.type !== "session") throw new Error('it is not a Pi session: it does not start with a "session" header');
	const format = (first as SessionHeader).version ?? 1;
	if ([1, 2, NEWEST_FORMAT].includes(format)) return format;
	throw new Error(`it has session format ${JSON.stringify(format)}, and bellows reads 1 to ${NEWEST_FORMAT}`);
}

/** Pi gives the entries of format 1 random ids, with which no reference would open in the next run. */
function numberInOrder(entries: SessionEntry[]): void {
	const ids = new Map(entries.map(({ id }, index) => [id, (index + 1).toString(16).padStart(8, "0")]));
	for (const entry of entries) {
		entry.id = ids.get(entry.id) ?? entry.id;
		entry.parentId = ids.get(entry.parentId ?? "") ?? null;
		if (entry.type === "compaction") entry.firstKeptEntryId = ids.get(entry.firstKeptEntryId) ?? entry.id;
	}
}

function lastBranch(entries: SessionEntry[]): SessionEntry[] {
	const unvisited = new Map(entries.map((entry) => [entry.id, entry]));
	const branch: SessionEntry[] = [];
	for (let entry = entries.at(-1); entry; entry = entry.parentId ? unvisited.get(entry.parentId) : undefined) {
		unvisited.delete(entry.id);
		branch.push(entry);
	}
	return branch.reverse();
}

function named(lines: number[]): string {
	const more = lines.length > LINES_NAMED ? ` and ${lines.length - LINES_NAMED} more` : "";
	return `${lines.length === 1 ? "line" : "lines"} ${lines.slice(0, LINES_NAMED).join(", ")}${more}`;
}

async function sessionIn(path: string): Promise<Session> {
	const lines = parseLines(bytesOf(path));
	const { entries: all, numbers, torn, garbled } = lines;
	const format = formatOf(lines);
	const misshapen: number[] = [];
	for (const [index, entry] of all.entries()) {
		if (isWhole(entry)) continue;
		// Its place in the tree stays, so that what came before it is still on the branch.
		all[index] = { ...entry, type: "custom", customType: "unreadable", data: undefined } as FileEntry;
		misshapen.push(numbers[index] ?? 0);
	}
	if (format < NEWEST_FORMAT) (await import("@earendil-works/pi-coding-agent")).migrateSessionEntries(all);
	const entries = all.filter((entry) => entry.type !== "session");
	if (format === 1) numberInOrder(entries);

	const branch = lastBranch(entries);
	const [root] = branch;
	const rootIndex = root ? all.indexOf(root) : 0;
	const isCutOff = root && root.parentId !== null && rootIndex > 1;
	const warnings = [
		torn.length > 0 && `skipped ${named(torn)}: torn, or not an entry`,
		misshapen.length > 0 && `skipped ${named(misshapen)}: an unknown type of entry, or a field of the wrong kind`,
		garbled.length > 0 && `${named(garbled)}: bytes that are not UTF-8 are read as \ufffd`,
		isCutOff &&
			`the parent of line ${numbers[rootIndex]} is missing, so the branch starts there, as it does in Pi, without the ${formatCount(rootIndex - 1, "line")} before it`,
	];
	return { path, branch, warnings: warnings.filter(Boolean).map((warning) => `${path}: ${warning}.`) };
}

/** Reads a session file of any format, and never writes to it. What it throws names the file and the cause. */
export const readSession = (path: string): Promise<Session> =>
	sessionIn(path).catch((error) => {
		throw new Error(`${path}: ${errorMessage(error)}.`, { cause: error });
	});
