import { copyToClipboard, type ExtensionCommandContext, type ExtensionContext } from "@earendil-works/pi-coding-agent";
import { excerpt } from "@pi-bellows/compaction-core";
import { type GoalState, isRunning } from "@pi-bellows/contracts";
import {
	addPromptTemplate,
	completeSubcommand,
	errorMessage,
	type Host,
	parseTokens,
	plainLine,
} from "@pi-bellows/extension-kit";
import { budgetLine, isOverBudget, nextStep, spendLines, statusLine } from "./describe.ts";
import type { Driver } from "./driver.ts";
import { createGoalPrompt, resumeMessage, startMessage } from "./prompts.ts";
import { checkObjective, type GoalStore } from "./store.ts";

const SUBCOMMANDS = {
	pause: "Stop before the next request",
	resume: "Go on",
	budget: "Set the budget: a token count, or none",
	clear: "Drop the goal",
	copy: "Copy the objective",
};

function parseBudget(text: string): number | undefined {
	const budget = parseTokens(text);
	if (budget || text === "none") return budget;
	throw new Error(`A budget is a positive token count, such as 800, 250k or 2M, or "none". Got "${text}".`);
}

/** Typing the command is consent enough where Pi cannot ask. */
async function mayReplace(goal: GoalState | undefined, ctx: ExtensionContext): Promise<boolean> {
	if (!goal || goal.status === "complete" || !ctx.hasUI) return true;
	return ctx.ui.confirm("Replace the current goal?", excerpt(plainLine(goal.objective), 300));
}

export function addGoalCommands(host: Host, session: ExtensionContext, store: GoalStore, driver: Driver): void {
	const unfinished = (): GoalState => {
		const goal = store.refresh();
		if (!goal) throw new Error("There is no goal. Start one with /goal <objective>.");
		if (goal.status === "complete") throw new Error("The goal is complete. Start another with /goal <objective>.");
		return goal;
	};

	const resume = () => {
		const goal = unfinished();
		if (isOverBudget(goal)) throw new Error(statusLine(goal) + nextStep(goal));
		// Where Pi cannot ask, a restart leaves the goal active with nothing running.
		if (goal.status === "active" && !session.isIdle()) return host.notify("The goal is already active.");
		if (!isRunning(goal)) store.resume();
		driver.send(resumeMessage);
	};

	const setBudget = (text: string) => {
		const { status } = unfinished();
		if (text) store.setBudget(parseBudget(text));
		const goal = unfinished();
		host.notify(`${budgetLine(goal)}.`);
		if (text && status === "outOfBudget" && !isOverBudget(goal) && !goal.atCeiling) resume();
	};

	const start = async (text: string, ctx: ExtensionCommandContext) => {
		const [flag = "", amount] = /^--budget(?:[= ]\s*(\S*)|$)/.exec(text) ?? [];
		const budget = flag ? parseBudget(amount ?? "") : undefined;
		const objective = checkObjective(text.slice(flag.length));
		if (!(await mayReplace(store.goal, ctx))) return;
		// Pi lists a session by its first prompt, and a command is none.
		const untitled =
			!host.pi.getSessionName() && !ctx.sessionManager.getBranch().some(({ type }) => type === "message");
		if (untitled) host.pi.setSessionName(excerpt(plainLine(objective), 80));
		store.create({ objective, byUser: true }, budget);
		driver.send(startMessage);
	};

	const run = async (text: string, ctx: ExtensionCommandContext) => {
		const goal = store.refresh();
		// "budget" starts an objective only if words follow it.
		const budget = /^budget(?:\s+(\S+|[\d-].*))?$/s.exec(text);
		if (budget) return setBudget(budget[1] ?? "");
		switch (text) {
			case "":
			case "status":
				if (!goal) return host.notify("There is no goal. Start one with /goal [--budget N] <objective>.");
				return host.notify(`${statusLine(goal)}${nextStep(goal)}\n${goal.objective}\n${spendLines(goal)}`);
			case "help":
				return host.notify(`Usage: /goal [--budget N] <objective>, or /goal ${Object.keys(SUBCOMMANDS).join(" | ")}`);
			// Read as objectives, these words would do the opposite of what was meant.
			case "stop":
			case "cancel":
			case "pause":
			case "resume cancel":
				if (isRunning(unfinished())) return store.setStatus({ status: "paused" });
				return host.notify(statusLine(unfinished()));
			case "continue":
			case "resume":
				return resume();
			case "clear":
				if (goal) store.setStatus({ status: "cleared" });
				return host.notify(goal ? "Goal cleared." : "There is no goal.");
			case "copy":
				await copyToClipboard((goal ?? unfinished()).objective);
				return host.notify("Objective copied.");
			default:
				return start(text, ctx);
		}
	};

	host.addCommand("goal", {
		description: "Start a goal, or show, pause, resume, budget or clear it",
		getArgumentCompletions: (prefix) => completeSubcommand(SUBCOMMANDS, prefix),
		async handler(text, ctx) {
			await run(text.trim(), ctx).catch((error) => host.notify(errorMessage(error), "error"));
			// Print mode exits when a command returns.
			if (!ctx.hasUI) await ctx.waitForIdle();
		},
	});

	addPromptTemplate(host, session, {
		name: "create-goal",
		description: "Have the model draft a verifiable goal for a task, and start it",
		async expand(task, ctx) {
			if (!(await mayReplace(store.goal, ctx))) return undefined;
			if (store.goal) store.setStatus({ status: "cleared" });
			return createGoalPrompt(task);
		},
	});
}
