import type { ExtensionContext, SessionStartEvent } from "@earendil-works/pi-coding-agent";
import { excerpt } from "@pi-bellows/compaction-core";
import { isRunning } from "@pi-bellows/contracts";
import { type Host, plainLine } from "@pi-bellows/extension-kit";
import { budgetLine, nextStep, statusLine } from "./describe.ts";
import type { Driver } from "./driver.ts";
import type { GoalStore } from "./store.ts";
import { foreignGoal } from "./takeover.ts";

function takeOver(host: Host, ctx: ExtensionContext, store: GoalStore): void {
	const foreign = foreignGoal(ctx.sessionManager.getBranch(), host.warnOnce);
	if (!foreign) return;
	const carried = { tokens: foreign.usage.tokensUsed, seconds: foreign.usage.activeSeconds };
	store.create({ objective: foreign.objective, byUser: false, carried }, foreign.tokenBudget ?? undefined, {
		status: "paused",
		reason: "taken over from pi-codex-goal",
	});
	const { goal } = store;
	if (goal) host.notify(statusLine(goal) + nextStep(goal));
}

async function offerResume(host: Host, ctx: ExtensionContext, store: GoalStore, driver: Driver): Promise<void> {
	const { goal, record } = store;
	if (!goal || !record?.offerResume || goal.atCeiling) return;
	const question = `${excerpt(plainLine(goal.objective), 300)}\n${budgetLine(goal)}.`;
	const agreed = await ctx.ui.confirm("Resume the goal?", question, { signal: host.signal });
	if (!agreed || host.signal.aborted || store.record !== record) return;
	store.resume();
	driver.proceed();
}

/** Decides what becomes of the goal of a session that was just opened. */
export function openGoal(
	host: Host,
	ctx: ExtensionContext,
	{ reason }: SessionStartEvent,
	store: GoalStore,
	driver: Driver,
	foreignIsLoaded: boolean,
): void {
	const { record } = store;
	if (!record) {
		if (!foreignIsLoaded) takeOver(host, ctx, store);
		return;
	}
	const forked = record.sessionId !== ctx.sessionManager.getSessionId();
	// A fork without a UI is most often another extension's child, which must not inherit the loop.
	if (record.status === "active" && reason !== "reload" && (ctx.hasUI || forked)) {
		store.setStatus({
			status: "paused",
			reason: forked ? "the session was forked" : "Pi restarted",
			offerResume: true,
		});
	}
	const goal = store.refresh();
	if (goal && !ctx.hasUI && !isRunning(goal) && goal.status !== "complete")
		host.notify(statusLine(goal) + nextStep(goal));
	if (!ctx.hasUI) return;
	// By this event the workers, if there are any, are known.
	host.pi.on("resources_discover", () => {
		if (isRunning(goal)) driver.proceed();
		// Not awaited: RPC mode reads no answer until start-up is over.
		else if (reason !== "reload") void offerResume(host, ctx, store, driver);
	});
}
