import type { PromptTemplate } from "@pi-bellows/extension-kit";

const SCOUT = "scout: find the code that bears on the task";
const PLAN = "planner: plan the task, from {previous}";

const chain = (name: string, description: string, steps: string[], ending: string): PromptTemplate => ({
	name,
	description,
	expand: (task) =>
		`${task}\n\nDo this with one subagent call, as a chain of these agents. Workers cannot see this conversation, so ` +
		`state the whole task in each step.\n${steps.map((step, index) => `${index + 1}. ${step}`).join("\n")}\n${ending}`,
});

export const WORKFLOWS: readonly PromptTemplate[] = [
	chain(
		"implement",
		"Scout, plan and build a task with workers",
		[SCOUT, PLAN, "builder: carry out the plan in {previous}"],
		"Then tell me what changed and how it was checked.",
	),
	chain(
		"scout-and-plan",
		"Scout and plan a task with workers",
		[SCOUT, PLAN],
		"Then show me the plan, and change nothing.",
	),
	chain(
		"implement-and-review",
		"Build a task with workers, review it, and fix the findings",
		[
			"builder: implement the task, and list the files changed",
			"critic: review the work described in {previous}",
			"builder: fix the faults in {previous}",
		],
		"Then tell me what changed, what the review found, and what was fixed.",
	),
];
