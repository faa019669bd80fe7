import { visibleWidth } from "@earendil-works/pi-tui";
import type { SessionFacts } from "../state/snapshot.ts";
import { apart, fit, fitEnd } from "./cells.ts";
import { NEED } from "./needs.ts";
import { type Canvas, heading, type Panel, row, stack } from "./panel.ts";

export function sessionPanel(canvas: Canvas, { folder, gitBranch, model, thinking, backend }: SessionFacts): Panel {
	const { theme, width } = canvas;
	const branch = gitBranch ? fit(gitBranch, width - 12) : "";
	const level = thinking ? theme.fg("dim", "thinking ") + theme.fg("muted", thinking) : "";
	const modelName = theme.fg("text", fitEnd(model ?? "no model", width - visibleWidth(level) - 1));
	return stack(
		row(NEED.always, heading(canvas, "SESSION", branch && theme.fg("accent", branch))),
		row(NEED.folder, theme.fg("muted", fitEnd(folder, width))),
		row(NEED.always, apart(modelName, level, width)),
		backend
			? row(NEED.backend, theme.fg("dim", "served by ") + theme.fg("muted", fit(backend, width - 10)))
			: undefined,
	);
}
