import { type GoalState, isRunning } from "@pi-bellows/contracts";
import { formatDuration, formatTokens } from "@pi-bellows/extension-kit";

type Spend = Pick<GoalState, "parentTokens" | "childTokens" | "cacheTokens">;

/** What the budget counts. */
const usedTokens = (goal: Spend): number => goal.parentTokens + goal.childTokens;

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

export function clock(milliseconds: number): string {
	const minutes = Math.floor(milliseconds / 60_000);
	if (minutes === 0) return formatDuration(milliseconds);
	return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

export const spendLines = (goal: GoalState): string =>
	`${budgetLine(goal)} (${exact(goal.parentTokens)} here, ${exact(goal.childTokens)} by workers).\n` +
	`${exact(goal.cacheTokens)} cache tokens, $${goal.cost.toFixed(2)}, ${clock(goal.activeSeconds * 1000)} of work.`;

/** What the user can do about a goal that has stopped. */
export function nextStep(goal: GoalState): string {
	if (isRunning(goal) || goal.status === "complete") return "";
	return isOverBudget(goal) ? ` ${budgetLine(goal)}; /goal budget N raises the budget.` : " /goal resume continues it.";
}

export const footerText = (goal: GoalState): string =>
	`Goal ${statusName(goal)} ${formatTokens(usedTokens(goal))}${goal.budget ? `/${formatTokens(goal.budget)}` : ""}`;
