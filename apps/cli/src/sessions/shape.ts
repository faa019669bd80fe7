import type { FileEntry } from "@earendil-works/pi-coding-agent";

type Fields = Record<string, unknown>;

export const isObject = (value: unknown): value is Fields => typeof value === "object" && value !== null;

const isText = (value: unknown): boolean => typeof value === "string";

const isBlock = (block: unknown): boolean =>
	isObject(block) &&
	(block.type !== "text" || isText(block.text)) &&
	(block.type !== "thinking" || isText(block.thinking)) &&
	(block.type !== "toolCall" || (isText(block.name) && isObject(block.arguments)));

const isContent = (content: unknown): boolean =>
	content == null || isText(content) || (Array.isArray(content) && content.every(isBlock));

const areNumbers = (counts: unknown): boolean =>
	counts == null ||
	(isObject(counts) &&
		["input", "output", "cacheRead", "cacheWrite", "total"].every((key) => Number.isFinite(counts[key] ?? 0)));

const isUsage = (usage: unknown): boolean => areNumbers(usage) && areNumbers((usage as Fields | undefined)?.cost);

function isMessage(message: unknown): boolean {
	if (!isObject(message) || !isText(message.role) || !isContent(message.content)) return false;
	if (message.role === "bashExecution") return isText(message.command) && isText(message.output);
	return message.role !== "assistant" || (!isText(message.content) && isUsage(message.usage));
}

const always = () => true;

const CHECKS: Record<FileEntry["type"], (entry: Fields) => boolean> = {
	message: ({ message }) => isMessage(message),
	custom_message: ({ content }) => isContent(content),
	compaction: ({ summary, usage }) => isText(summary) && isUsage(usage),
	branch_summary: ({ summary }) => isText(summary),
	context_edit: ({ replacement }) => replacement === null || (isObject(replacement) && isContent(replacement.content)),
	usage: ({ usage }) => isUsage(usage),
	custom: always,
	label: always,
	model_change: always,
	session: always,
	session_info: always,
	thinking_level_change: always,
};

/** Whether an entry has a type of Pi's, and what that type promises. Pi loads a file without checking either. */
export const isWhole = (entry: FileEntry): boolean =>
	Object.hasOwn(CHECKS, entry.type) && CHECKS[entry.type]({ ...entry });
