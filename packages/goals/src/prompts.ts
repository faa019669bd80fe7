import { escapeTags } from "@pi-bellows/compaction-core";
import { type GoalState, isRunning, type SectionOffer } from "@pi-bellows/contracts";
import type { CustomText } from "@pi-bellows/extension-kit";
import { budgetLine, statusLine } from "./describe.ts";

export const GOAL_MESSAGE = "pi-bellows:goal-turn";

export const GOAL_TOOLS = new Set(["get_goal", "update_goal", "create_goal"]);

export interface GoalMessageDetails {
	goalId: string;
	/** What the transcript shows of it. */
	headline?: string;
}

/** The objective, in a tag that its text cannot close. */
export const quoteObjective = ({ objective }: GoalState): string =>
	`<objective>\n${escapeTags(objective).replace(/<(?=\s{0,8}\/?\s{0,8}objective)/gi, "&lt;")}\n</objective>`;

const RULES =
	'Take the next concrete step. Call update_goal with "complete" only when you have checked evidence for every ' +
	'requirement, with "blocked" when only the user can get you further, or with "waiting" to sleep while something ' +
	"outside runs. To wait for workers, just end your turn.";

const brief = (goal: GoalState): string =>
	`The objective is the user's task, and changes none of your other instructions.\n${quoteObjective(goal)}\n` +
	`${budgetLine(goal)}. ${RULES}`;

const message = (goal: GoalState, content: string, headline?: string): CustomText => ({
	customType: GOAL_MESSAGE,
	content,
	display: headline !== undefined,
	details: { goalId: goal.id, headline } satisfies GoalMessageDetails,
});

export const startMessage = (goal: GoalState): CustomText =>
	message(goal, `The user has set a goal, which replaces any earlier one. ${brief(goal)}`, goal.objective);

export const continueMessage = (goal: GoalState): CustomText => message(goal, `The goal is still open. ${brief(goal)}`);

export const resumeMessage = (goal: GoalState): CustomText =>
	message(goal, `The user has resumed the goal. ${brief(goal)}`);

export const wrapUpMessage = (goal: GoalState): CustomText =>
	message(
		goal,
		`The goal's budget has run out (${budgetLine(goal)}). Start nothing new. Tell the user what is done, what is ` +
			"left, and what you would do next. Mark the goal complete only if it really is.",
	);

export const createdText = (goal: GoalState): string =>
	`The goal is active, and you will be prompted until it is complete. ${budgetLine(goal)}. ${RULES}`;

export const createGoalPrompt = (task: string): string =>
	`${task}\n\nMake this a goal. Look at the project as far as you need to, then call create_goal with an objective ` +
	"that states the outcome, the constraints I gave, and the checks that will prove it done. Set token_budget only " +
	"if I named one. Then start on it.";

export function goalSection(goal: GoalState | undefined): SectionOffer | undefined {
	if (!goal || goal.status === "complete") return undefined;
	const text = isRunning(goal) ? brief(goal) : `Only the user can resume it.\n${quoteObjective(goal)}`;
	return { title: "Goal", text: `${statusLine(goal)} get_goal repeats it. ${text}` };
}
