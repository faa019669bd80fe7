import { isUtf8 } from "node:buffer";
import type { FileEntry } from "@earendil-works/pi-coding-agent";
import { isObject } from "./shape.ts";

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
const LINES_BEFORE_HEADER = 10;

function entryIn(line: string): FileEntry | undefined {
	try {
		const value: unknown = JSON.parse(line);
		return isObject(value) && typeof value.type === "string" ? (value as unknown as FileEntry) : undefined;
	} catch {
		return undefined;
	}
}

/** Stops early if the file does not start like a session. */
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
		const [first] = lines.entries;
		if (first ? first.type !== "session" : lines.torn.length > LINES_BEFORE_HEADER) break;
	}
	return lines;
}
