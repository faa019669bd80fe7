import { sliceByColumn, visibleWidth, wrapTextWithAnsi } from "@earendil-works/pi-tui";
import { plainLine } from "@pi-bellows/extension-kit";

/** More than any line can show, so that a huge text costs no more than a short one. */
const MAX_CHARACTERS = 2000;

const safeLine = (text: string): string => plainLine(text.slice(0, MAX_CHARACTERS)).toWellFormed();

export const blank = (cells: number): string => " ".repeat(Math.max(0, cells));

/** A line, styled or not, with spaces up to `width`. */
export const padded = (line: string, width: number): string => line + blank(width - visibleWidth(line));

/** Anyone's text as a plain line of at most `width` cells. */
export function fit(text: string, width: number): string {
	const line = safeLine(text);
	if (visibleWidth(line) <= width) return line;
	return width < 1 ? "" : `${sliceByColumn(line, 0, width - 1, true).trimEnd()}…`;
}

/** The same for a path, whose end matters most. */
export function fitEnd(text: string, width: number): string {
	const line = safeLine(text.slice(-MAX_CHARACTERS));
	const excess = visibleWidth(line) - width;
	if (excess <= 0) return line;
	return width < 1 ? "" : `…${sliceByColumn(line, excess + 1, width - 1, true)}`;
}

/** Anyone's text as at most `rows` plain lines. */
export function fitRows(text: string, width: number, rows: number): string[] {
	const lines = wrapTextWithAnsi(fit(text, width * (rows + 1)), Math.max(2, width));
	if (lines.length <= rows) return lines;
	return [...lines.slice(0, rows - 1), fit(`${lines[rows - 1]} ${lines[rows]}`.padEnd(width + 1, "…"), width)];
}

/** Two styled texts at the two ends of a line. */
export const apart = (left: string, right: string, width: number): string =>
	padded(left, width - visibleWidth(right) - 1) + (right && ` ${right}`);
