import type { GoalState } from "@pi-bellows/contracts";
import { formatTokens } from "@pi-bellows/extension-kit";

type Spend = Pick<GoalState, "parentTokens" | "childTokens" | "cacheTokens">;

/** What the budget counts. */
export const usedTokens = (goal: Spend): number => goal.parentTokens + goal.childTokens;

/** What the ceiling counts. */
export const totalTokens = (goal: Spend): number => usedTokens(goal) + goal.cacheTokens;

export const isOverBudget = (goal: GoalState): boolean => usedTokens(goal) >= (goal.budget ?? Number.POSITIVE_INFINITY);

const exact = (count: number): string => count.toLocaleString("en-US");

const statusName = ({ status }: GoalState): string => (status === "outOfBudget" ? "out of budget" : status);

export const statusLine = (goal: GoalState): string =>
	`Goal ${statusName(goal)}${goal.reason ? `: ${goal.reason.replace(/\.$/, "")}` : ""}.`;

export const budgetLine = (goal: GoalState): string =>
	goal.budget === undefined
		? `${exact(usedTokens(goal))} tokens used, no budget`
		: `${exact(usedTokens(goal))} of ${exact(goal.budget)} tokens used`;

function clock(seconds: number): string {
	const minutes = Math.floor(seconds / 60);
	if (minutes === 0) return `${Math.round(seconds)} s`;
	return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

export const spendLines = (goal: GoalState): string =>
	`${budgetLine(goal)} (${exact(goal.parentTokens)} here, ${exact(goal.childTokens)} by workers).\n` +
	`${exact(goal.cacheTokens)} cache tokens, $${goal.cost.toFixed(2)}, ${clock(goal.activeSeconds)} of work.`;

/** What the user can do about a goal that has stopped. */
export function nextStep(goal: GoalState): string {
	if (goal.status === "outOfBudget") return ` ${budgetLine(goal)}; /goal budget N raises the budget.`;
	return goal.status === "paused" || goal.status === "blocked" ? " /goal resume continues it." : "";
}

export const footerText = (goal: GoalState): string =>
	`Goal ${statusName(goal)} ${formatTokens(usedTokens(goal))}${goal.budget ? `/${formatTokens(goal.budget)}` : ""}`;
