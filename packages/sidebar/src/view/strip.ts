import { visibleWidth } from "@earendil-works/pi-tui";
import { formatCount } from "@pi-bellows/extension-kit";
import type { Snapshot } from "../state/snapshot.ts";
import { apart, fit } from "./cells.ts";
import { meter } from "./charts.ts";
import { contextHeadline, fillSegments } from "./context-panel.ts";
import { GOAL_LOOKS, goalSpend } from "./goal-panel.ts";
import { labelOf } from "./messages-panel.ts";
import { BROWSE_HINT, badge, type Canvas, keyHint } from "./panel.ts";
import { dollars } from "./wording.ts";
import { workerCounts } from "./workers-panel.ts";

const MIN_MESSAGE_CELLS = 24;

/** The meter, then as many facts as fit: the model goes first, then the cost, then the count. */
function factsLine({ theme, width }: Canvas, { context, workers, prompts, session }: Snapshot): string {
	const bar = meter({ theme, width: width < 60 ? 8 : 16 }, fillSegments(context.fill), context.limit);
	const counts = workerCounts(theme, workers);
	const facts = [
		counts && `${theme.fg("dim", "workers")} ${counts}`,
		prompts.length > 0 && theme.fg("dim", formatCount(prompts.length, "prompt")),
		context.cost > 0 && theme.fg("dim", dollars(context.cost)),
		session.model && theme.fg("dim", fit(session.backend ?? session.model, width)),
	].filter(Boolean);
	const lineOf = () => [`${bar} ${contextHeadline(theme, context)}`, ...facts].join(theme.fg("dim", " · "));
	while (facts.length > 0 && visibleWidth(lineOf()) > width) facts.pop();
	const hasRoom = visibleWidth(lineOf()) + BROWSE_HINT.length + 2 <= width;
	return hasRoom ? apart(lineOf(), keyHint(theme, BROWSE_HINT), width) : lineOf();
}

/** The goal, and the newest prompt where there is room. */
function workLine({ theme, width }: Canvas, snapshot: Snapshot): string | undefined {
	const { goal, prompts } = snapshot;
	const newest = prompts.at(-1);
	const message = (cells: number): string =>
		newest ? `${theme.fg("accent", "›")} ${theme.fg("muted", fit(labelOf(snapshot, newest), cells - 2))}` : "";
	if (!goal) return message(width) || undefined;
	const state = `${theme.fg("dim", "goal")} ${badge(theme, GOAL_LOOKS[goal.status])} ${theme.fg("muted", goalSpend(goal))} `;
	const room = width - visibleWidth(state);
	const right = room >= 2 * MIN_MESSAGE_CELLS ? message(Math.floor(room / 2)) : "";
	const story = goal.reason ? `${goal.reason} · ${goal.objective}` : goal.objective;
	const text = fit(story, room - (right ? visibleWidth(right) + 2 : 0));
	return apart(state + theme.fg("text", text), right, width);
}

/** The compact form: one or two lines. */
export function drawStrip(canvas: Canvas, snapshot: Snapshot): string[] {
	const work = workLine(canvas, snapshot);
	return work ? [factsLine(canvas, snapshot), work] : [factsLine(canvas, snapshot)];
}
