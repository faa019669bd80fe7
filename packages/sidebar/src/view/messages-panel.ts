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

/** A prompt's summary, or its first words until it has one. */
export const labelOf = (snapshot: Snapshot, prompt: Prompt): string =>
	snapshot.summaryOf(prompt) ?? firstWords(prompt.message);

export function messagesPanel(canvas: Canvas, snapshot: Snapshot, selected?: number): Panel {
	const { theme, width } = canvas;
	const { prompts, compactedPrompts } = snapshot;
	const newest = prompts.length - 1;
	const compacted = compactedPrompts > 0 ? theme.fg("dim", `${COMPACTION_MARK} ${compactedPrompts} compacted of `) : "";

	const item = (index: number, rows: number): string[] => {
		const prompt = prompts[index] as Prompt;
		const [isCurrent, isCompacted] = [index === (selected ?? newest), index < compactedPrompts];
		const mark = isCompacted ? COMPACTION_MARK : isCurrent ? "›" : " ";
		const gutter = `${theme.fg(isCurrent ? "accent" : "dim", mark)} ${theme.fg("dim", clock(prompt.timestamp))} `;
		const height = isCurrent || prompts.length * 2 <= rows ? 2 : 1;
		const colour = isCompacted && !isCurrent ? "dim" : "text";
		return fitRows(labelOf(snapshot, prompt), width - GUTTER_CELLS, height).map(
			(line, row) => (row === 0 ? gutter : blank(GUTTER_CELLS)) + theme.fg(colour, line),
		);
	};
	const rows = Math.min(MAX_ROWS, prompts.length * 2);
	const [single, double] = [Math.min(rows, prompts.length + 1), Math.max(0, rows - prompts.length - 1)];
	return listPanel(canvas, {
		title: "MESSAGES",
		headline: compacted + theme.fg("muted", `${prompts.length}`),
		length: prompts.length,
		anchor: newest,
		selected,
		needs: [...NEED.messages(single), ...Array<number>(double).fill(NEED.spare)],
		item,
		note: (before, after) => outOfView(before, after, ["earlier", "later"]).join(" · "),
	});
}
