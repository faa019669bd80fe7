import type { ThemeColor } from "@earendil-works/pi-coding-agent";
import type { Sample } from "../state/snapshot.ts";
import type { Canvas } from "./panel.ts";

export const COMPACTION_MARK = "▼";
const LEVELS = " ▁▂▃▄▅▆▇█";

export interface Segment {
	amount: number;
	colour: ThemeColor;
}

/** The colour of a share of a limit: a warning from 70%, and an alarm from 90%. */
export const pressure = (share: number, calm: ThemeColor): ThemeColor =>
	share >= 0.9 ? "error" : share >= 0.7 ? "warning" : calm;

/** A bar of segments against `total`. Its empty part has another shape, so it reads without colour. */
export function meter({ theme, width }: Canvas, segments: Segment[], total: number): string {
	const scale =
		width /
		Math.max(
			1,
			total,
			segments.reduce((sum, { amount }) => sum + amount, 0),
		);
	let [line, reached, cells] = ["", 0, 0];
	for (const { amount, colour } of segments) {
		reached += amount;
		const end = Math.min(width, Math.max(reached > 0 ? 1 : 0, Math.round(reached * scale)));
		if (end > cells) line += theme.fg(colour, "■".repeat(end - cells));
		cells = end;
	}
	return line + theme.fg("borderMuted", "·".repeat(Math.max(0, width - cells)));
}

/** At most `width` columns. One that holds a compaction shows it; any other shows its peak. */
function columnsOf(trend: readonly Sample[], width: number): Sample[] {
	const count = Math.min(width, trend.length);
	const edge = (column: number): number => Math.floor((column * trend.length) / count);
	return Array.from({ length: count }, (_, column) => {
		const samples = trend.slice(edge(column), edge(column + 1));
		const peak = Math.max(...samples.map(({ tokens }) => tokens));
		return samples.findLast(({ compaction }) => compaction) ?? { tokens: peak, compaction: false };
	});
}

/** The size of the context over time, against `limit`, with a mark above each compaction. */
export function sparkline({ theme, width }: Canvas, trend: readonly Sample[], limit: number, rows: number): string[] {
	const columns = columnsOf(trend, width);
	const top = Math.max(1, limit, ...columns.map(({ tokens }) => tokens));
	return Array.from({ length: rows }, (_, row) => {
		const cells = columns.map(({ tokens, compaction }) => {
			if (compaction && row === 0) return theme.fg("accent", COMPACTION_MARK);
			const eighths = Math.max(1, Math.round((tokens / top) * rows * 8)) - (rows - 1 - row) * 8;
			return theme.fg(compaction ? "accent" : "thinkingLow", LEVELS[Math.max(0, Math.min(8, eighths))] ?? " ");
		});
		const future = row === rows - 1 ? theme.fg("scrollbarTrack", "▁".repeat(width - columns.length)) : "";
		return cells.join("") + future;
	});
}
