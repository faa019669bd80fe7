import type { Theme, ThemeColor } from "@earendil-works/pi-coding-agent";
import { visibleWidth } from "@earendil-works/pi-tui";
import { fitRows } from "./cells.ts";

/** What a view draws with. */
export interface Canvas {
	theme: Theme;
	width: number;
	/** Lists mark each line with its item, so that a click can find it. */
	tagsItems?: boolean;
}

/** How a state shows: by its shape and its word, so that colour is never needed. */
export interface Look {
	mark: string;
	word: string;
	colour: ThemeColor;
}

/** Something that can be drawn in as many rows as it gets. */
export interface Panel {
	/** The need of each row that it could fill. */
	needs: number[];
	/** Draws it in at most that many rows, which is one or more. */
	draw(rows: number): string[];
}

export const row = (need: number, line: string): Panel => ({ needs: [need], draw: () => [line] });

/** Gives `height` rows to the highest needs, and draws each panel. Rows that one leaves unused go to the next. */
export function drawPanels(panels: Panel[], height: number): string[][] {
	const claims = panels.flatMap(({ needs }, owner) => needs.map((need) => ({ need, owner })));
	const granted = claims.sort((a, b) => b.need - a.need).slice(0, Math.max(0, height));
	let unused = 0;
	return panels.map((panel, index) => {
		const rows = unused + granted.filter(({ owner }) => owner === index).length;
		const lines = rows > 0 ? panel.draw(rows) : [];
		unused = rows - lines.length;
		return lines;
	});
}

/** Panels one above the other, as one. */
export function stack(...parts: (Panel | undefined)[]): Panel {
	const panels = parts.filter((part) => part !== undefined);
	return { needs: panels.flatMap(({ needs }) => needs), draw: (rows) => drawPanels(panels, rows).flat() };
}

/** Anyone's text, wrapped to one row for each need at most. */
export function paragraph({ theme, width }: Canvas, text: string, colour: ThemeColor, needs: number[]): Panel {
	const draw = (rows: number) =>
		fitRows(text, width, Math.min(rows, needs.length)).map((line) => theme.fg(colour, line));
	return { needs: needs.slice(0, draw(needs.length).length), draw };
}

/** A panel's title, a rule, and its styled headline. */
export function heading({ theme, width }: Canvas, title: string, headline = "", focused = false): string {
	const tail = headline && ` ${headline}`;
	const rule = "─".repeat(Math.max(0, width - title.length - 1 - visibleWidth(tail)));
	const label = theme.style(title, { fg: focused ? "accent" : "muted", bold: true });
	return `${label} ${theme.fg(focused ? "accent" : "scrollbarTrack", rule)}${tail}`;
}

export const badge = (theme: Theme, { mark, word, colour }: Look): string => theme.fg(colour, `${mark} ${word}`);

export const BROWSE_HINT = "alt+s browse";

/** A key, and after a space what it does. */
export const keyHint = (theme: Theme, hint: string): string =>
	hint.replace(/^(\S+)(.*)/, (_, key, words) => theme.fg("muted", key) + theme.fg("dim", words));
