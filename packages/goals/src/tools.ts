import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { excerpt } from "@pi-bellows/compaction-core";
import { goalStatusEntry, isRunning } from "@pi-bellows/contracts";
import { type Host, plainLine, toolText } from "@pi-bellows/extension-kit";
import { Type } from "typebox";
import { spendLines, statusLine } from "./describe.ts";
import type { Driver } from "./driver.ts";
import { createdText, quoteObjective } from "./prompts.ts";
import { checkObjective, type GoalStore } from "./store.ts";

const UPDATES = ["complete", "blocked", "waiting"] as const;
const DEFAULT_REST_SECONDS = 60;

/** Without this, a model could finish a goal and start the next one with a fresh budget. */
function userSpokeSinceLastGoal({ sessionManager }: ExtensionContext): boolean {
	const last = sessionManager
		.getBranch()
		.findLast((entry) =>
			entry.type === "message"
				? entry.message.role === "user"
				: entry.type === "custom" && entry.customType === goalStatusEntry.customType,
		);
	return last?.type === "message";
}

export function addGoalTools(host: Host, store: GoalStore, driver: Driver): void {
	host.addTool({
		name: "create_goal",
		label: "Create goal",
		description: "Start a goal that you pursue until done. Only if the user asks for a goal.",
		parameters: Type.Object({
			objective: Type.String({ description: "A verifiable outcome" }),
			token_budget: Type.Optional(Type.Integer({ description: "Only if the user named one" })),
		}),
		// Models that must fill in every field say "none" with null or 0.
		prepareArguments(raw) {
			const { token_budget, ...rest } = raw as { objective: string; token_budget?: number | null };
			return token_budget ? { ...rest, token_budget } : rest;
		},
		executionMode: "sequential",
		async execute(_id, { objective, token_budget }, _signal, _update, ctx) {
			const existing = store.refresh();
			if (existing && existing.status !== "complete") {
				throw new Error("There is already a goal. Only the user can replace it or change its budget, with /goal.");
			}
			if (!userSpokeSinceLastGoal(ctx)) throw new Error("A new goal needs a new request from the user.");
			if (token_budget !== undefined && token_budget < 0) throw new Error("token_budget must be positive.");
			store.create({ objective: checkObjective(objective), byUser: false }, token_budget);
			store.ownsRun = true;
			const budget = token_budget
				? `a token budget of ${token_budget.toLocaleString("en-US")}. /goal budget N changes it, and /goal budget none removes it`
				: "no budget. /goal budget N sets one";
			host.notify(`Goal started with ${budget}.`);
			const { goal } = store;
			return toolText(goal ? createdText(goal) : "");
		},
	});

	host.addTool({
		name: "get_goal",
		label: "Goal",
		description: "Show the goal and its spend.",
		parameters: Type.Object({}),
		annotations: { readOnlyHint: true },
		async execute() {
			const goal = store.refresh();
			return toolText(goal ? `${statusLine(goal)}\n${quoteObjective(goal)}\n${spendLines(goal)}` : "There is no goal.");
		},
	});

	host.addTool({
		name: "update_goal",
		label: "Update goal",
		description: "Mark the goal complete (all verified), blocked (needs the user) or waiting (sleep for seconds).",
		parameters: Type.Object({
			status: Type.Unsafe<(typeof UPDATES)[number]>({ type: "string", enum: UPDATES }),
			reason: Type.Optional(Type.String()),
			seconds: Type.Optional(Type.Number()),
		}),
		executionMode: "sequential",
		async execute(_id, { status, reason, seconds }) {
			const goal = store.refresh();
			if (!goal) throw new Error("There is no goal.");
			if (status === "complete") {
				if (goal.status !== "complete") store.setStatus({ status });
				return toolText(`Goal complete. ${spendLines(goal)}`);
			}
			if (!isRunning(goal)) return toolText(`${statusLine(goal)} It has already stopped.`);
			const why = excerpt(plainLine(reason ?? ""), 500);
			if (status === "waiting") {
				driver.rest(why || "something outside is running", seconds && seconds > 0 ? seconds : DEFAULT_REST_SECONDS);
				return toolText("End your turn now. You will be woken.");
			}
			store.setStatus({ status, reason: why || "it needs the user" });
			return toolText("The goal is blocked. Tell the user what you need, and end your turn.");
		},
	});
}
