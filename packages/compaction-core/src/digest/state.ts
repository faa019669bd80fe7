import type { FileLists } from "../files.ts";
import { byteLength } from "../text.ts";
import { safePath } from "./action.ts";
import { callLine } from "./actions.ts";
import { outcomeOf } from "./outcome.ts";
import type { Step, Timeline } from "./timeline.ts";

const MOST_ERRORS = 4;
const REST_BYTES = 48;
const SHORT_FOLDER = 16;
const AFTER_FOLDER = /(?<=[\\/])/;

/** The long folder that most of `paths` are below, if there is one. Each keeps its own folder's name. */
function rootOf(paths: readonly string[]): string {
	const sorted = paths.toSorted();
	const outliers = Math.floor(sorted.length / 4);
	const [first = "", last = ""] = [sorted[outliers], sorted.at(-1 - outliers)];
	const folders = first.split(AFTER_FOLDER).slice(0, -2);
	const others = last.split(AFTER_FOLDER).slice(0, -2);
	const parting = folders.findIndex((folder, at) => folder !== others[at]);
	const root = folders.slice(0, parting < 0 ? undefined : parting).join("");
	return paths.length > 2 && root.length > SHORT_FOLDER ? root : "";
}

/** Paths, with a long folder said once. The oldest that do not fit are counted. */
function listOf(title: string, newestFirst: readonly string[], maxBytes: number, ref: string): string {
	if (newestFirst.length === 0) return "";
	const root = rootOf(newestFirst);
	const inside: string[] = [];
	const outside: string[] = [];
	let left = maxBytes - title.length - byteLength(root) - REST_BYTES;
	for (const path of newestFirst) {
		const isInside = root !== "" && path.startsWith(root) && AFTER_FOLDER.test(path.slice(root.length));
		const name = isInside ? path.slice(root.length) : path;
		left -= byteLength(name) + 2;
		if (left < 0) break;
		(isInside ? inside : outside).push(name);
	}
	const rowOf = (lead: string, names: string[]): string =>
		names.length > 0 ? `${lead}${names.sort().join(", ")}\n` : "";
	const rest = newestFirst.length - inside.length - outside.length;
	return `${title}:\n${rowOf(` in ${root}: `, inside)}${rowOf(" ", outside)}${rest > 0 ? ` and ${rest} more [${ref}]\n` : ""}`;
}

/** The files that were changed, and those that were only read. Changes may take all of `maxBytes`. */
export function filesOf({ steps }: Timeline, lists: FileLists, maxBytes: number, readBytes: number): string {
	const changed = new Set<string>();
	const read = new Set<string>();
	for (const { action, failed } of steps.toReversed()) {
		if (!action || failed) continue;
		for (const path of action.changes) changed.add(path);
		if (action.use?.kind === "read") for (const path of action.use.paths) read.add(path);
	}
	// Nested calls are known only from the lists.
	for (const path of lists.modifiedFiles) if (!changed.has(path)) changed.add(safePath(path));
	for (const path of lists.readFiles) if (!read.has(path)) read.add(safePath(path));
	const ref = `${steps[0]?.id}..${steps.at(-1)?.id}`;
	const changes = listOf("Changed", [...changed], maxBytes, ref);
	return changes + listOf("Only read", [...read.difference(changed)], readBytes, ref);
}

/** The newest failures that no later attempt at the same thing put right, in the tail either. */
export function openErrorsOf({ steps, tail, changes, prelude }: Timeline, maxBytes: number): string {
	const retried = new Set(tail.map(({ action }) => action?.key));
	const open: Step[] = [];
	for (const step of steps.toReversed()) {
		const { action, failed } = step;
		if (!action) continue;
		const isProbe = action.kind === "read" || action.kind === "search";
		if (failed && !isProbe && !retried.has(action.key) && open.push(step) === MOST_ERRORS) break;
		retried.add(action.key);
	}
	let text = "";
	for (const step of open) {
		const mayBeFixed = changes.latest > step.index;
		const lines = callLine(step, prelude) + outcomeOf(step) + (mayBeFixed ? "(files changed since)\n" : "");
		if (byteLength(lines + text) <= maxBytes) text = lines + text;
	}
	return text;
}
