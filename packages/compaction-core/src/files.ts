import { argumentsOf } from "./calls.ts";
import type { HistoryItem } from "./history.ts";
import { callsOf, isFailedAttempt } from "./message.ts";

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
	name: string;
	arguments?: unknown;
}

const PATH_KEY =
	/(?:^|\.)(?:(?:target|absolute|relative|notebook)_?)?(?:path|file|file_?path|file_?name)s?(?:\.\d+)?$/i;
const CONTENT_KEY = /(?:^|\.)(?:contents?|edits?|patch|diff|replace\w*|new_?(?:text|str|string|source)|file_text)\b/i;
const QUERY_KEY = /^(?:pattern|query|regex|glob)$/i;
const RANGE_KEY = /^(?:path|file|file_?path|file_?name|offset|limit|(?:start|end)_?line)$/i;
const CHANGING_NAME = /write|edit|patch|replace|create|insert|append|delete|remove/i;
const READING_NAME = /read|view|open|^cat$/i;
const PATCHED_FILE = /^(?:\*\*\* (?:Add|Update|Delete) File: |\+\+\+ b\/)(.+)/gm;
const LINE_RANGE = /(?<=\.\w{1,8}):(?:\d[\d,+-]{0,40}|raw)$/;
const EXTENSION = /[^/.]\.\w+$/;

function fileUse({ name, arguments: args }: Call): FileUse | undefined {
	const values = argumentsOf(args);
	const keys = values.map(([key]) => key);
	const paths = values
		.filter(([key, path]) => PATH_KEY.test(key) && path && !path.includes("://"))
		.map(([, path]) => path.replace(LINE_RANGE, ""));
	if (paths.length === 0) {
		const patches = CHANGING_NAME.test(name) ? values.flatMap(([, text]) => [...text.matchAll(PATCHED_FILE)]) : [];
		return patches.length ? { kind: "change", paths: patches.map(([, path = ""]) => path) } : undefined;
	}
	const views = values.some(([key, value]) => /^(?:command|action)$/.test(key) && READING_NAME.test(value));
	if (!views && (CHANGING_NAME.test(name) || keys.some((key) => CONTENT_KEY.test(key))))
		return { kind: "change", paths };
	if (keys.some((key) => QUERY_KEY.test(key))) return undefined;
	const namesOnlyFiles = keys.every((key) => RANGE_KEY.test(key)) && paths.every((path) => EXTENSION.test(path));
	return views || READING_NAME.test(name) || namesOnlyFiles ? { kind: "read", paths } : undefined;
}

const uses = new WeakMap<Call, FileUse | undefined>();

/** Tells what a call does to files from the shape of its arguments and its name, so that any tool set works. */
export function fileUseOf(call: Call): FileUse | undefined {
	if (!uses.has(call)) uses.set(call, fileUse(call));
	return uses.get(call);
}

/** Every file that the calls in `items` read or changed, nested calls included. A call that failed does not count. */
export function fileLists(items: readonly HistoryItem[]): FileLists {
	const files = { read: new Set<string>(), change: new Set<string>() };
	const note = (call: Call | undefined): void => {
		const use = call && fileUseOf(call);
		if (use) for (const path of use.paths) files[use.kind].add(path);
	};
	const pending = new Map<string, Call>();
	for (const { message } of items) {
		if (message.role === "assistant" && !isFailedAttempt(message)) {
			for (const call of callsOf(message)) pending.set(call.id, call);
		} else if (message.role === "toolResult") {
			if (!message.isError) note(pending.get(message.toolCallId));
			pending.delete(message.toolCallId);
			for (const call of message.nestedCalls?.calls ?? []) if (call.status === "ok") note(call);
		}
	}
	for (const call of pending.values()) note(call);
	return {
		readFiles: [...files.read].filter((path) => !files.change.has(path)).sort(),
		modifiedFiles: [...files.change].sort(),
	};
}
