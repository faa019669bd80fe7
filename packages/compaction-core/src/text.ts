import { Buffer } from "node:buffer";

/** The UTF-8 size of a text. */
export const byteLength = (text: string): number => Buffer.byteLength(text);

const isContinuation = (byte: number | undefined): boolean => byte !== undefined && (byte & 0xc0) === 0x80;

/** The longest start of `text` within `maxBytes`. It is well-formed, and never ends inside a character. */
export function headOf(text: string, maxBytes: number): string {
	if (maxBytes < 1) return "";
	let end = Math.floor(maxBytes);
	const bytes = Buffer.from(text.slice(0, end + 1));
	while (isContinuation(bytes[end])) end--;
	return bytes.toString("utf8", 0, end);
}

/** The longest end of `text` within `maxBytes`. It is well-formed, and never starts inside a character. */
export function tailOf(text: string, maxBytes: number): string {
	if (maxBytes < 1) return "";
	const bytes = Buffer.from(text.slice(-Math.floor(maxBytes) - 1));
	let start = Math.max(0, bytes.length - Math.floor(maxBytes));
	while (isContinuation(bytes[start])) start++;
	return bytes.toString("utf8", start);
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colours, links and titles are what it finds
const ESCAPES = /\x1b(?:\[[0-?]{0,32}[@-~]|\][^\x07\x1b\n]{0,2048}(?:\x07|\x1b\\)|[()][A-Z\d])/g;

/** `text` without a terminal's escape sequences. */
export const withoutEscapes = (text: string): string => (text.includes("\x1b") ? text.replace(ESCAPES, "") : text);

/** `text` within `maxBytes`: whole if it fits, otherwise its head and tail around `gap`. */
export function excerpt(text: string, maxBytes: number, gap = " … "): string {
	if (text.length <= maxBytes && byteLength(text) <= maxBytes) return text.toWellFormed();
	const room = maxBytes - byteLength(gap);
	if (room < 0) return headOf(text, maxBytes);
	const head = headOf(text, (room * 2) / 3);
	return head + gap + tailOf(text, room - byteLength(head));
}
