import { sanitise } from "./escape.ts";
import { type FileLists, fileLists } from "./files.ts";
import type { HistoryItem } from "./history.ts";
import { callsOf } from "./message.ts";
import { estimateTextTokens } from "./tokens.ts";

/** The part of a list of files that fits. */
export interface ShownFiles {
	/** The newest first, each on one line, redacted and escaped. */
	names: string[];
	omitted: number;
}

/** The files that `items` changed and read, ready to show a model within `maxTokens`. Changed ones get room first. */
export function newestFiles(items: readonly HistoryItem[], maxTokens: number): Record<keyof FileLists, ShownFiles> {
	const lastUse = new Map<unknown, number>();
	for (const [index, { message }] of items.entries()) {
		for (const call of callsOf(message))
			for (const value of Object.values(call.arguments ?? {})) lastUse.set(value, index);
	}
	let left = maxTokens;
	const show = (paths: string[]): ShownFiles => {
		const names: string[] = [];
		for (const path of paths.toSorted((a, b) => (lastUse.get(b) ?? 0) - (lastUse.get(a) ?? 0))) {
			const name = sanitise(path).replace(/[\p{Cc}\u2028\u2029]+/gu, " ");
			left -= estimateTextTokens(`${name}, `);
			if (left < 0) break;
			names.push(name);
		}
		return { names, omitted: paths.length - names.length };
	};
	const { modifiedFiles, readFiles } = fileLists(items);
	return { modifiedFiles: show(modifiedFiles), readFiles: show(readFiles) };
}
