import type { GoalState, GoalStatus } from "@pi-bellows/contracts";
import { formatTokens } from "@pi-bellows/extension-kit";
import { meter, pressure } from "./charts.ts";
import { NEED } from "./needs.ts";
import { badge, type Canvas, heading, type Look, type Panel, paragraph, row, stack } from "./panel.ts";
import { elapsed } from "./wording.ts";

export const GOAL_LOOKS: Record<GoalStatus, Look> = {
	active: { mark: "●", word: "active", colour: "success" },
	waiting: { mark: "◐", word: "waiting", colour: "border" },
	paused: { mark: "‖", word: "paused", colour: "warning" },
	blocked: { mark: "✗", word: "blocked", colour: "error" },
	outOfBudget: { mark: "■", word: "out of budget", colour: "error" },
	complete: { mark: "✓", word: "complete", colour: "success" },
};

/** What the goal has spent, of its budget if it has one. */
export function goalSpend({ parentTokens, childTokens, budget }: GoalState): string {
	const used = formatTokens(parentTokens + childTokens);
	return budget === undefined ? used : `${used}/${formatTokens(budget)}`;
}

function budgetLines({ theme, width }: Canvas, goal: GoalState): [string, string] {
	const { parentTokens, childTokens, budget } = goal;
	const segments = [
		{ amount: parentTokens, colour: "accent" as const },
		{ amount: childTokens, colour: "border" as const },
	];
	const spend = budget === undefined ? `${goalSpend(goal)}, no budget` : goalSpend(goal);
	const colour = pressure(budget ? (parentTokens + childTokens) / budget : 0, "text");
	const bar = meter({ theme, width: Math.max(0, width - spend.length - 1) }, segments, budget ?? 0);
	const [parent, workers] = segments.map(({ amount, colour }, index) => {
		const name = theme.fg("muted", index === 0 ? "parent" : "workers");
		return `${theme.fg(colour, "■")} ${name} ${theme.fg("text", formatTokens(amount))}`;
	});
	return [`${bar} ${theme.fg(colour, spend)}`, `${parent}  ${workers}`];
}

export function goalPanel(canvas: Canvas, goal: GoalState): Panel {
	const { theme } = canvas;
	const look = GOAL_LOOKS[goal.status];
	const time = goal.activeSeconds < 60 ? "" : ` ${theme.fg("dim", elapsed(goal.activeSeconds))}`;
	const title = heading(canvas, "GOAL", badge(theme, look) + time);
	const [bar, split] = budgetLines(canvas, goal);
	return stack(
		row(NEED.always, title),
		paragraph(canvas, goal.objective, "text", NEED.objective),
		goal.reason ? paragraph(canvas, goal.reason, look.colour, NEED.reason) : undefined,
		row(NEED.budget, bar),
		row(NEED.budgetSplit, split),
	);
}
