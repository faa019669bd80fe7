import { inputsOf, isPrivateKey } from "../calls.ts";
import { sanitise } from "../escape.ts";
import { type FileUse, fileUseOf } from "../files.ts";
import { byteLength } from "../text.ts";
import { clip } from "./abridge.ts";
import { filesChangedBy } from "./shell.ts";

/** One tool call, as a digest tells it. Every text in it is redacted, escaped and on one line. */
export interface Action {
	id: string;
	tool: string;
	/** The exact command, or the tool and its arguments. A long one is shortened. */
	line: string;
	/** The `cd` that a command starts with, which `line` leaves out. */
	prelude: string;
	/** The same, short enough to head a few lines of evidence. */
	label: string;
	/** Equal for two attempts at the same thing. */
	key: string;
	use?: FileUse;
	/** The raw shell command, if it is one. */
	command?: string;
	/** The files that it changes, by a tool or by a command. */
	changes: string[];
	/** The file names that it mentions, without their folders. */
	names: string[];
	/** Whether it looks at a dependency or a build, and not at the project's own files. */
	isForeign: boolean;
	/** `search` only looks something up, by a tool or by a command. The output of `other` may be a report. */
	kind: "read" | "change" | "search" | "run" | "other";
}

const LINE_BYTES = 220;
const SCRIPT_BYTES = 160;
const LABEL_BYTES = 64;
const PATH_BYTES = 300;
const COMMAND_KEY = /^(?:command|cmd|script)$/;
const LOOKUP_KEY = /^(?:query|queries|pattern|regex|glob|urls?|paths?)\b/i;
const LOOKING = /^(?:ls|find|grep|rg|cat|head|tail|sed -n|wc|pwd|echo|which|tree|sleep|git (?:status|diff|log|show))\b/;
const LEADING_CD = /^cd \S{1,200} && /;
const FILE_PATH = /(?<![\w./-])[\w./-]*\w\.[a-z]\w*(?![\w./-])/gi;
const FOREIGN = /\b(?:node_modules|site-packages|vendor|dist)[\\/]/;
const TAIL_CHARS = 70;

/** Redacted, escaped and on one line. */
export const oneLine = (text: string): string =>
	sanitise(text)
		.trim()
		.replace(/[\n\r\v\f\x85\u2028\u2029]\s*/g, " ⏎ ");

/** A path made fit to print. */
export const safePath = (path: string): string => clip(oneLine(path), PATH_BYTES);

const lastSeparator = (path: string, from = path.length): number =>
	Math.max(path.lastIndexOf("/", from), path.lastIndexOf("\\", from));

/** The last part of a path. */
export const nameOf = (path: string): string => path.slice(lastSeparator(path) + 1);

/** A path by its last two parts. The list of files has it whole. */
export function shortPath(path: string): string {
	if (path.length <= 32) return path;
	const cut = lastSeparator(path, lastSeparator(path) - 1);
	return cut > 0 ? path.slice(cut + 1) : path;
}

/** A long command keeps its end too, which tends to hold its point. A script's end does not. */
function shorten(subject: string): string {
	if (subject.includes(" ⏎ ")) return clip(subject, SCRIPT_BYTES);
	const head = clip(subject, LINE_BYTES);
	const space = head === subject ? -1 : subject.indexOf(" ", subject.length - TAIL_CHARS);
	if (space < 0) return head;
	const tail = subject.slice(space);
	return clip(subject, LINE_BYTES - byteLength(tail)) + tail;
}

function labelOf(line: string, path: string | undefined): string {
	const label = clip(line, LABEL_BYTES);
	return path && !label.includes(nameOf(path)) ? `${clip(line, LABEL_BYTES / 2)} ${shortPath(path)}` : label;
}

/** Describes a call by the shape of its arguments, whatever its tool is called. */
export function actionOf(call: { id: string; name: string; arguments: unknown }): Action {
	const values = inputsOf(call.arguments).filter(([key]) => !isPrivateKey(key));
	const found = fileUseOf(call);
	const use = found && {
		kind: found.kind,
		paths: (found.paths.length > 1 ? [...new Set(found.paths)] : found.paths).map(safePath),
	};
	const command = use ? undefined : values.find(([key]) => COMMAND_KEY.test(key))?.[1];
	const tool = clip(oneLine(String(call.name)), LABEL_BYTES);
	const subject =
		use?.paths.join(", ") ??
		(command === undefined
			? values.map(([key, value]) => clip(oneLine(`${key}=${value}`), LINE_BYTES / 2)).join(" ")
			: oneLine(command));
	const verb = command === undefined ? tool : "$";
	const prelude = LEADING_CD.exec(subject)?.[0] ?? "";
	const bare = shorten(subject.slice(prelude.length));
	const line = `${verb} ${bare}`.trim();
	const paths = use?.paths ?? bare.match(FILE_PATH) ?? [];
	const changes = use?.kind === "change" ? use.paths : filesChangedBy(command ?? "").map(safePath);
	const searches =
		command === undefined ? values.some(([key]) => LOOKUP_KEY.test(key)) : changes.length === 0 && LOOKING.test(bare);
	return {
		id: call.id,
		tool,
		line,
		prelude,
		label: labelOf(
			line,
			paths.findLast((path) => path.includes("/")),
		),
		key: use ? `${use.kind} ${nameOf(bare)}` : `${verb} ${bare.split(/ 2>&1| \| /, 1)[0]}`,
		use,
		command,
		changes,
		names: paths.map(nameOf),
		isForeign: FOREIGN.test(bare),
		kind: use?.kind ?? (searches ? "search" : command === undefined ? "other" : "run"),
	};
}
