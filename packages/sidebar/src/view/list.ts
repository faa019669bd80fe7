import { stripVTControlCharacters } from "node:util";
import type { Theme } from "@earendil-works/pi-coding-agent";
import { padded } from "./cells.ts";
import { NEED } from "./needs.ts";
import { type Canvas, heading, type Panel, row, stack } from "./panel.ts";

/** With fewer, an item is worth more than the note of what is out of view. */
const MIN_ROWS_WITH_NOTE = 4;
const DEFAULT_BACKGROUND = "\x1b[49m";

export type ListName = "messages" | "workers" | "files";

/** The selected item, while the user browses. */
export interface Cursor {
	list: ListName;
	index: number;
}

/** No text that a view shows can hold it. */
const TAG = "\0";

/** A line drawn with `tagsItems`, and the item that it belongs to. */
export function untag(tagged: string): { line: string; item?: Cursor } {
	const [line = "", list, index] = tagged.split(TAG);
	return list ? { line, item: { list: list as ListName, index: Number(index) } } : { line };
}

export interface List {
	name: ListName;
	headline: string;
	length: number;
	/** The item that stays in view while none is selected. */
	anchor: number;
	selected: number | undefined;
	/** The need of each row below the title, while it is not browsed. */
	needs: number[];
	/** How many more rows it could fill, if no other panel wants them. */
	spareRows?: number;
	/** The lines of one item, in a list that has `rows` in all. */
	item(index: number, rows: number): string[];
	/** Says how many items are out of view on each side. Empty if there is nothing to say. */
	note(before: number, after: number): string;
}

/** As many whole items around `anchor` as fit. Only they are drawn, so the cost does not depend on the length. */
function windowOf(draw: (index: number) => string[], length: number, anchor: number, rows: number) {
	const lines = draw(anchor).slice(0, rows);
	let [first, last] = [anchor, anchor];
	for (let grown = true; grown; ) {
		grown = false;
		for (const index of [first - 1, last + 1]) {
			const item = index >= 0 && index < length ? draw(index) : undefined;
			if (!item || lines.length + item.length > rows) continue;
			lines.splice(index < first ? 0 : lines.length, 0, ...item);
			[first, last, grown] = [Math.min(first, index), Math.max(last, index), true];
		}
	}
	return { lines, before: first, after: length - 1 - last };
}

/** Pi's default theme has no backgrounds on a terminal that does not report its colours. */
const highlight = (theme: Theme, line: string): string =>
	theme.getBgAnsi("selectedBg") === DEFAULT_BACKGROUND
		? theme.inverse(stripVTControlCharacters(line))
		: theme.bg("selectedBg", line);

function drawItems({ theme, width, tagsItems }: Canvas, list: List, rows: number): string[] {
	const { length, selected, anchor } = list;
	if (length === 0) return [theme.fg("dim", list.note(0, 0))];
	const drawn = new Map<number, string[]>();
	const draw = (index: number): string[] => {
		const lines = drawn.get(index) ?? list.item(index, rows);
		drawn.set(index, lines);
		const tag = tagsItems ? [TAG, list.name, TAG, index].join("") : "";
		return lines.map((line) => (index === selected ? highlight(theme, padded(line, width)) : line) + tag);
	};
	const whole = windowOf(draw, length, selected ?? anchor, rows);
	const tooTight = rows < MIN_ROWS_WITH_NOTE && whole.lines.length === rows;
	if (tooTight || !list.note(whole.before, whole.after)) return whole.lines;
	const { lines, before, after } = windowOf(draw, length, selected ?? anchor, rows - 1);
	const note = theme.fg("dim", list.note(before, after));
	return anchor > 0 ? [note, ...lines] : [...lines, note];
}

/** A titled list that scrolls to its selected item. While it is browsed, it takes rows from the other panels. */
export function listPanel(canvas: Canvas, list: List): Panel {
	const browsed = list.selected !== undefined;
	const needs = browsed ? NEED.browsed(list.needs.length) : list.needs;
	return stack(row(NEED.always, heading(canvas, list.name.toUpperCase(), list.headline, browsed)), {
		needs: [...needs, ...Array<number>(list.spareRows ?? 0).fill(NEED.spare)],
		draw: (rows) => drawItems(canvas, list, rows),
	});
}

/** The items out of view, as `↑ 3 more` and `↓ 5 more`. */
export const outOfView = (before: number, after: number, words = ["more", "more"]): string[] =>
	[before > 0 ? `↑ ${before} ${words[0]}` : [], after > 0 ? `↓ ${after} ${words[1]}` : []].flat();
