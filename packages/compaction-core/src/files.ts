import { createCache } from "./cache.ts";
import { argumentsOf } from "./calls.ts";
import type { HistoryItem } from "./history.ts";
import { callsOf, isFailedAttempt, nestedCallsOf } from "./message.ts";
import { PendingCalls } from "./pending-calls.ts";

/** The files that a history touched, sorted. A file that was changed is not also listed as read. */
export interface FileLists {
	readFiles: string[];
	modifiedFiles: string[];
}

/** What one tool call does to files. */
export interface FileUse {
	kind: "read" | "change";
	paths: string[];
}

interface Call {
	id: string;
	name: string;
	arguments?: unknown;
}

const PATH_KEY =
	/(?:^|\.)(?:(?:target|absolute|relative|notebook)_?)?(?:path|file|file_?path|file_?name)s?(?:\.\d+)?$/i;
const CONTENT_KEY = /(?:^|\.)(?:contents?|edits?|patch|diff|replace\w*|new_?(?:text|str|string|source)|file_text)\b/i;
const QUERY_KEY = /^(?:pattern|query|regex|glob)$/i;
const RANGE_KEY = /^(?:path|file|file_?path|file_?name|offset|limit|(?:start|end)_?line)$/i;
const CHANGING_NAME = /write|edit(?!or)|patch|replace|create|insert|append|delete|remove/i;
const READING_NAME = /read|view|open|^cat$/i;
const PATCHED_FILE = /^(?:\*\*\* (?:Add|Update|Delete) File: |\*\*\* Move to: |\+\+\+ b\/)(.+)/gm;
const LINE_RANGE = /(?<=\.\w{1,8}):(?:\d[\d,+-]{0,40}|raw)$/;
const EXTENSION = /[^/.]\.\w+$/;

/** The files that a patch names. */
export const patchedFiles = (patch: string): string[] =>
	Array.from(patch.matchAll(PATCHED_FILE), ([, path = ""]) => path);

function fileUse(call: Call): FileUse | undefined {
	// An MCP server's name says nothing of what one of its tools does.
	const whole = String(call.name);
	const name = whole.includes("__") ? whole.slice(whole.lastIndexOf("__") + 2) : whole;
	const values = argumentsOf(call.arguments);
	const keys = values.map(([key]) => key);
	const paths = values
		.filter(([key, path]) => PATH_KEY.test(key) && path && !path.includes("://"))
		.map(([, path]) => path.replace(LINE_RANGE, ""));
	if (paths.length === 0) {
		const patches = CHANGING_NAME.test(name) ? values.flatMap(([, text]) => patchedFiles(text)) : [];
		return patches.length ? { kind: "change", paths: patches } : undefined;
	}
	const views = values.some(([key, value]) => /^(?:command|action)$/.test(key) && READING_NAME.test(value));
	if (!views && (CHANGING_NAME.test(name) || keys.some((key) => CONTENT_KEY.test(key))))
		return { kind: "change", paths };
	if (keys.some((key) => QUERY_KEY.test(key))) return undefined;
	const namesOnlyFiles = keys.every((key) => RANGE_KEY.test(key)) && paths.every((path) => EXTENSION.test(path));
	return views || READING_NAME.test(name) || namesOnlyFiles ? { kind: "read", paths } : undefined;
}

const uses = createCache<Call, FileUse | undefined>();

/** Tells what a call does to files from the shape of its arguments and its name, so that any tool set works. */
export function fileUseOf(call: Call): FileUse | undefined {
	if (!uses.values.has(call)) uses.values.set(call, fileUse(call));
	return uses.values.get(call);
}

/** Every file that the calls in `items` read or changed, nested calls included. A call that failed does not count. */
export function fileLists(items: readonly HistoryItem[]): FileLists {
	const files = { read: new Set<string>(), change: new Set<string>() };
	const note = (call: Call | undefined): void => {
		const use = call && fileUseOf(call);
		if (use) for (const path of use.paths) files[use.kind].add(path);
	};
	const pending = new PendingCalls<Call>();
	for (const { message } of items) {
		if (message.role === "assistant" && !isFailedAttempt(message)) {
			pending.add(callsOf(message));
		} else if (message.role === "toolResult") {
			const call = pending.take(message.toolCallId);
			if (!message.isError) note(call);
			for (const nested of nestedCallsOf(message)) note(nested);
		}
	}
	for (const call of pending.rest()) note(call);
	return {
		readFiles: [...files.read].filter((path) => !files.change.has(path)).sort(),
		modifiedFiles: [...files.change].sort(),
	};
}
