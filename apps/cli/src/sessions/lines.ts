import { isUtf8 } from "node:buffer";
import type { FileEntry } from "@earendil-works/pi-coding-agent";

/** What the lines of a session file hold. Pi's parser skips the same lines, but does not say which. */
export interface Lines {
	entries: FileEntry[];
	/** The line of each entry, counted from 1. */
	numbers: number[];
	/** The lines that hold no entry. */
	torn: number[];
	/** The entries in which some bytes are not UTF-8. */
	garbled: number[];
}

const NEWLINE = 0x0a;

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

function entryIn(line: string): FileEntry | undefined {
	try {
		const value: unknown = JSON.parse(line);
		return isObject(value) && typeof value.type === "string" ? (value as unknown as FileEntry) : undefined;
	} catch {
		return undefined;
	}
}

/** Stops at once if the first entry is not a session's header. */
export function parseLines(bytes: Buffer): Lines {
	const lines: Lines = { entries: [], numbers: [], torn: [], garbled: [] };
	const decoder = new TextDecoder();
	const isClean = isUtf8(bytes);
	for (let start = 0, number = 1; start < bytes.length; number++) {
		const found = bytes.indexOf(NEWLINE, start);
		const raw = bytes.subarray(start, found < 0 ? bytes.length : found);
		start += raw.length + 1;
		const line = decoder.decode(raw);
		if (!line.trim()) continue;
		const entry = entryIn(line);
		if (entry) {
			lines.entries.push(entry);
			lines.numbers.push(number);
			if (!isClean && !isUtf8(raw)) lines.garbled.push(number);
		} else {
			lines.torn.push(number);
		}
		if (lines.entries[0]?.type !== "session") break;
	}
	return lines;
}

const isBlock = (block: unknown): boolean =>
	isObject(block) &&
	(block.type !== "text" || typeof block.text === "string") &&
	(block.type !== "thinking" || typeof block.thinking === "string") &&
	(block.type !== "toolCall" || (typeof block.name === "string" && isObject(block.arguments)));

const isContent = (content: unknown): boolean =>
	content == null || typeof content === "string" || (Array.isArray(content) && content.every(isBlock));

/** Whether an entry has what its type promises. Pi loads a file without checking that. */
export function isWhole(entry: FileEntry): boolean {
	if (entry.type === "message") {
		const message: unknown = entry.message;
		return isObject(message) && typeof message.role === "string" && isContent(message.content);
	}
	if (entry.type === "compaction" || entry.type === "branch_summary") return typeof entry.summary === "string";
	if (entry.type === "context_edit") return entry.replacement !== undefined && isContent(entry.replacement?.content);
	return entry.type !== "custom_message" || isContent(entry.content);
}
