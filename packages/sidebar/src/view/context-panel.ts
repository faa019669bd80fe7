import type { Theme, ThemeColor } from "@earendil-works/pi-coding-agent";
import { visibleWidth } from "@earendil-works/pi-tui";
import type { NotesState } from "@pi-bellows/contracts";
import { formatDuration, formatTokens } from "@pi-bellows/extension-kit";
import type { ContextFacts, Fill, LastCompaction } from "../state/snapshot.ts";
import { apart, fit } from "./cells.ts";
import { COMPACTION_MARK, meter, pressure, type Segment, sparkline } from "./charts.ts";
import { NEED } from "./needs.ts";
import { badge, type Canvas, heading, type Look, type Panel, row, stack } from "./panel.ts";
import { clock, dollars, percent } from "./wording.ts";

const HOLDERS: [keyof Fill, string, ThemeColor][] = [
	["setup", "prompt+tools", "dim"],
	["digest", "digest", "accent"],
	["user", "user", "warning"],
	["assistant", "assistant", "success"],
	["tools", "tool output", "border"],
];

const NOTES: Partial<Record<NotesState, Look>> = {
	none: { mark: "○", word: "no notes yet", colour: "dim" },
	writing: { mark: "◐", word: "writing notes", colour: "warning" },
	ready: { mark: "✓", word: "notes ready", colour: "success" },
	failed: { mark: "✗", word: "notes failed", colour: "error" },
};

export const fillSegments = (fill: Fill): Segment[] =>
	HOLDERS.map(([holder, , colour]) => ({ amount: fill[holder], colour }));

/** How full the context is, such as `41k/140k 29%`. */
export function contextHeadline(theme: Theme, { tokens, limit }: ContextFacts): string {
	if (limit === 0) return theme.fg("text", formatTokens(tokens));
	const share = theme.style(percent(tokens / limit), { fg: pressure(tokens / limit, "text"), bold: true });
	return `${theme.fg("muted", `${formatTokens(tokens)}/${formatTokens(limit)}`)} ${share}`;
}

function limitLine({ theme, width }: Canvas, { limit, source, configured, state }: ContextFacts): string {
	if (!source) return theme.fg("warning", fit(limit ? "model's window; auto-compaction is off" : "no model", width));
	const trouble = state === "compacting" || state === "suspended" ? theme.fg("warning", state) : "";
	const setter = configured ? `your limit, in ${source}` : `limit set by ${source}`;
	return apart(theme.fg("dim", fit(setter, trouble ? width - visibleWidth(trouble) - 1 : width)), trouble, width);
}

function legend({ theme, width }: Canvas, fill: Fill): Panel[] {
	const held = HOLDERS.filter(([holder]) => fill[holder] >= 0.5);
	const leftWidth = Math.floor(width / 2);
	const cells = held.map(([holder, label, colour], index) => {
		const cellWidth = index % 2 === 0 ? leftWidth : width - leftWidth - 2;
		const name = `${theme.fg(colour, "■")} ${theme.fg("muted", label)}`;
		return apart(name, theme.fg("text", formatTokens(Math.round(fill[holder]))), cellWidth);
	});
	const lines = cells.flatMap((cell, index) => (index % 2 === 0 ? `${cell}  ${cells[index + 1] ?? ""}` : []));
	return lines.map((line) => row(NEED.legend, line));
}

function compactionLine({ theme, width }: Canvas, compaction: LastCompaction): string {
	const { engine, timestamp, milliseconds, tokensBefore, tokensAfter } = compaction;
	const saving = `${formatTokens(tokensBefore)} → ${formatTokens(tokensAfter)}`;
	const took = milliseconds === undefined ? "" : ` ${formatDuration(milliseconds)}`;
	const name = fit(engine, width - saving.length - took.length - 9);
	const left = `${theme.fg("accent", COMPACTION_MARK)} ${theme.fg("dim", clock(timestamp))} ${theme.fg("text", name)}`;
	return apart(left + theme.fg("muted", took), theme.fg("success", saving), width);
}

function spendLine({ theme, width }: Canvas, { notes, cacheHitRate, cost }: ContextFacts): string | undefined {
	const look = NOTES[notes];
	const cache = cacheHitRate === undefined ? [] : theme.fg("dim", "cache ") + theme.fg("text", percent(cacheHitRate));
	const spend = [cache, cost > 0 ? theme.fg("text", dollars(cost)) : []].flat().join(theme.fg("dim", " · "));
	return look ? apart(badge(theme, look), spend, width) : spend || undefined;
}

export function contextPanel(canvas: Canvas, context: ContextFacts): Panel {
	const { fill, limit, trend, lastCompaction } = context;
	const spend = spendLine(canvas, context);
	// Below a tenth of the limit, it would be a flat line.
	const hasShape = trend.length > 1 && trend.some(({ tokens, compaction }) => compaction || tokens >= limit / 10);
	const chart: Panel = {
		needs: NEED.sparkline,
		draw: (rows) => sparkline(canvas, trend, limit, Math.min(rows, 2)),
	};
	return stack(
		row(NEED.always, heading(canvas, "CONTEXT", contextHeadline(canvas.theme, context))),
		row(NEED.always, meter(canvas, fillSegments(fill), limit)),
		row(NEED.limit, limitLine(canvas, context)),
		...legend(canvas, fill),
		hasShape ? chart : undefined,
		lastCompaction && row(NEED.compaction, compactionLine(canvas, lastCompaction)),
		spend ? row(NEED.spend, spend) : undefined,
	);
}
