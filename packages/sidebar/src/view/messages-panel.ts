import { firstWords } from "../state/prompt-text.ts";
import type { Prompt, Snapshot } from "../state/snapshot.ts";
import { blank, fitRows } from "./cells.ts";
import { COMPACTION_MARK } from "./charts.ts";
import { listPanel, outOfView } from "./list.ts";
import { NEED } from "./needs.ts";
import type { Canvas, Panel } from "./panel.ts";
import { clock } from "./wording.ts";

const GUTTER_CELLS = 8;
const MAX_ROWS = 100;
/** With more prompts, only the current one gets a second row. */
const MAX_WRAPPED_PROMPTS = 40;

/** A prompt's summary, or its first words until it has one. */
export const labelOf = (snapshot: Snapshot, prompt: Prompt): string =>
	snapshot.summaryOf(prompt) ?? firstWords(prompt.message);

export function messagesPanel(canvas: Canvas, snapshot: Snapshot, selected?: number): Panel {
	const { theme, width } = canvas;
	const { prompts, compactedPrompts } = snapshot;
	const newest = prompts.length - 1;
	const compacted = compactedPrompts > 0 ? theme.fg("dim", `${COMPACTION_MARK} ${compactedPrompts} compacted of `) : "";

	const linesOf = (prompt: Prompt, rows: number) => fitRows(labelOf(snapshot, prompt), width - GUTTER_CELLS, rows);
	const tightRows = Math.min(MAX_ROWS, newest + linesOf(prompts[selected ?? newest] as Prompt, 2).length);
	const wraps = prompts.length <= MAX_WRAPPED_PROMPTS;
	const roomyRows = wraps ? prompts.flatMap((prompt) => linesOf(prompt, 2)).length : tightRows;

	const item = (index: number, rows: number): string[] => {
		const prompt = prompts[index] as Prompt;
		const [isCurrent, isCompacted] = [index === (selected ?? newest), index < compactedPrompts];
		const mark = isCompacted ? COMPACTION_MARK : isCurrent ? "›" : " ";
		const gutter = `${theme.fg(isCurrent ? "accent" : "dim", mark)} ${theme.fg("dim", clock(prompt.timestamp))} `;
		const height = isCurrent || (wraps && roomyRows <= rows) ? 2 : 1;
		const colour = isCompacted && !isCurrent ? "dim" : "text";
		return linesOf(prompt, height).map(
			(line, row) => (row === 0 ? gutter : blank(GUTTER_CELLS)) + theme.fg(colour, line),
		);
	};
	return listPanel(canvas, {
		name: "messages",
		headline: compacted + theme.fg("muted", `${prompts.length}`),
		length: prompts.length,
		anchor: newest,
		selected,
		needs: NEED.messages(tightRows),
		spareRows: roomyRows - tightRows,
		item,
		note: (before, after) => outOfView(before, after, ["earlier", "later"]).join(" · "),
	});
}
