import type { ThemeColor } from "@earendil-works/pi-coding-agent";
import type { Snapshot } from "../state/snapshot.ts";
import { apart, padded } from "./cells.ts";
import { contextPanel } from "./context-panel.ts";
import { filesPanel } from "./files-panel.ts";
import { goalPanel } from "./goal-panel.ts";
import { type Cursor, type ListName, untag } from "./list.ts";
import { messagesPanel } from "./messages-panel.ts";
import { NEED } from "./needs.ts";
import { BROWSE_HINT, type Canvas, drawPanels, keyHint, type Panel, row } from "./panel.ts";
import { sessionPanel } from "./session-panel.ts";
import { workersPanel } from "./workers-panel.ts";

const PLEATS: ThemeColor[] = ["thinkingLow", "thinkingMedium", "thinkingHigh"];
const [MIN_LEFT_CELLS, MAX_LEFT_CELLS, MIN_RIGHT_CELLS] = [39, 48, 34];

/** Each panel that has something in it. */
function panelsOf(canvas: Canvas, snapshot: Snapshot, cursor: Cursor | undefined) {
	const { context, goal, workers, prompts, files, session } = snapshot;
	const selected = (list: ListName) => (cursor?.list === list ? cursor.index : undefined);
	return {
		context: contextPanel(canvas, context),
		goal: goal && goalPanel(canvas, goal),
		workers: workers.length > 0 ? workersPanel(canvas, workers, selected("workers")) : undefined,
		messages: prompts.length > 0 ? messagesPanel(canvas, snapshot, selected("messages")) : undefined,
		files: files.length > 0 ? filesPanel(canvas, snapshot, selected("files")) : undefined,
		session: sessionPanel(canvas, session),
	};
}

/** Draws panels one above the other, with a blank row between them where there is room. */
function column(parts: (Panel | undefined)[], height: number): string[][] {
	const panels = parts.filter((part) => part !== undefined);
	const gap = row(NEED.gap, "");
	// With the gaps left out for some and not others, the panels would look uneven.
	const pressing = panels.flatMap(({ needs }) => needs).filter((need) => need >= NEED.gap).length;
	const spaced = pressing + panels.length - 1 <= height;
	return drawPanels(spaced ? panels.flatMap((panel, index) => (index > 0 ? [gap, panel] : [panel])) : panels, height);
}

function brand({ theme, width }: Canvas): Panel {
	const pleats = PLEATS.map((colour) => theme.fg(colour, "❯")).join("");
	const name = theme.style("pi-bellows", { fg: "text", bold: true });
	return row(NEED.brand, apart(`${pleats} ${name}`, keyHint(theme, BROWSE_HINT), width));
}

/** The docked sidebar: exactly `height` lines, with the session at the foot. */
export function drawRail(
	{ theme, width }: Canvas,
	snapshot: Snapshot,
	height: number,
	cursor?: Cursor,
): { line: string; item?: Cursor }[] {
	const canvas = { theme, width: width - 3, tagsItems: true };
	const drawn = column([brand(canvas), ...Object.values(panelsOf(canvas, snapshot, cursor))], height);
	const foot = drawn.pop() ?? [];
	const body = drawn.flat();
	const edge = theme.fg(cursor ? "borderAccent" : "scrollbarTrack", "│");
	const filler = Array<string>(height - body.length - foot.length).fill("");
	return [...body, ...filler, ...foot].map((line) => untag(`${edge} ${line}`));
}

/** The same panels where the sidebar is not docked: in two columns if they fit, and in at most `height` lines. */
export function drawBoard({ theme, width }: Canvas, snapshot: Snapshot, height: number, cursor?: Cursor): string[] {
	if (width < MIN_LEFT_CELLS + 3 + MIN_RIGHT_CELLS) {
		return column(Object.values(panelsOf({ theme, width }, snapshot, cursor)), height).flat();
	}
	const leftWidth = Math.max(MIN_LEFT_CELLS, Math.min(Math.floor(width * 0.4), MAX_LEFT_CELLS));
	const { context, goal, session } = panelsOf({ theme, width: leftWidth }, snapshot, cursor);
	const { workers, messages, files } = panelsOf({ theme, width: width - leftWidth - 3 }, snapshot, cursor);
	const left = column([context, goal, session], height).flat();
	const right = column([workers, messages, files], height).flat();
	return Array.from(
		{ length: Math.max(left.length, right.length) },
		(_, index) => `${padded(left[index] ?? "", leftWidth)}   ${right[index] ?? ""}`,
	);
}
