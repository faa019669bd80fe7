import { DATA_MARK } from "../escape.ts";
import { shortPath } from "./action.ts";
import type { Passage } from "./analysis.ts";
import { ROW } from "./scan.ts";
import { SHAPE, shapeOf } from "./shapes.ts";
import type { Step } from "./timeline.ts";

/** A passage, and the rows that are quoted from it. */
export interface Quotes {
	step: Step;
	passage: Passage;
	/** The one file that it was read from or written to. Its passages stand together, and name it once. */
	file: string;
	stale: boolean;
	rows: number[];
}

const GAP_MARK = "|~ ";
const CUT_MARK = "…";
const CUT_BYTES = 3;
const NEAR_CHARS = 64;
const BREAK = /[\r\n]\s*/g;

/** The most that stands around a whole line. */
export const FRAME_BYTES = GAP_MARK.length + 1;

/** Whether a quote that ends at `end` stops in the middle of a sentence. */
const isCut = (text: string, end: number): boolean =>
	end < text.length && text[end] !== "\n" && text[end] !== "\r" && text[end - 1] !== "." && text[end - 1] !== "。";

/** The most that a row takes when it is quoted. */
export const quotedBytes = ({ text, rows }: Passage, row: number): number =>
	FRAME_BYTES + (rows[row + ROW.bytes] as number) + (isCut(text, rows[row + ROW.end] as number) ? CUT_BYTES : 0);

/** The shape of a row. Few are ever asked for, so it is worked out here, and stored in the row. */
export function shapeAt({ text, rows }: Passage, row: number): number {
	if (rows[row + ROW.shape] === SHAPE.unread) {
		const start = rows[row + ROW.start] as number;
		const isIndented = text[start - 1] === " " || text[start - 1] === "\t";
		rows[row + ROW.shape] = shapeOf(text.slice(start, rows[row + ROW.end]), isIndented);
	}
	return rows[row + ROW.shape] as number;
}

function originOf({ step, passage, file }: Quotes, isNamed: boolean): string {
	const action = passage.action ?? step.action;
	if (!action) return passage.voice === "thinking" ? "thinking" : step.message.role;
	if (file) return isNamed ? ` ${action.tool}` : `${action.tool} ${shortPath(file)}`;
	// A label would only repeat the arguments that are quoted.
	return passage.action && !action.use ? `${action.tool || "command"} call` : action.label;
}

/** The line that names a passage. `isNamed` tells that its file was named just before. */
export const headingOf = (quotes: Quotes, isNamed: boolean): string =>
	`${originOf(quotes, isNamed)} [${quotes.step.id}]${quotes.step.failed ? " failed" : ""}${quotes.stale ? " stale" : ""}\n`;

function isBlank(text: string, from: number, to: number): boolean {
	if (to - from > NEAR_CHARS) return false;
	for (let at = from; at < to; at++) if (text.charCodeAt(at) > 32) return false;
	return true;
}

function linesOf({ passage: { text, rows }, rows: chosen }: Quotes): string {
	let result = "";
	let copied = 0;
	for (const row of chosen.length > 1 ? Int32Array.from(chosen).sort() : chosen) {
		const start = rows[row + ROW.start] as number;
		const end = rows[row + ROW.end] as number;
		const words = text.slice(start, end);
		result += isBlank(text, copied, start) ? DATA_MARK : GAP_MARK;
		result += words.includes("\n") || words.includes("\r") ? words.replace(BREAK, " ") : words;
		result += isCut(text, end) ? `${CUT_MARK}\n` : "\n";
		copied = end;
	}
	return result;
}

/** Each passage's lines under its heading, oldest first, with the passages of one file together. */
export function renderQuotes(all: readonly Quotes[]): string {
	let text = "";
	for (const group of Map.groupBy(all, (quotes) => quotes.file || quotes).values()) {
		for (const quotes of group) text += headingOf(quotes, quotes !== group[0]) + linesOf(quotes);
	}
	return text;
}
