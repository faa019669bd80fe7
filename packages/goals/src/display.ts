import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { type Component, isKeyRelease, matchesKey, Text, TruncatedText, type TUI } from "@earendil-works/pi-tui";
import { isRunning } from "@pi-bellows/contracts";
import { type Host, plainLine, plainText } from "@pi-bellows/extension-kit";
import { budgetLine, footerText, nextStep, statusLine } from "./describe.ts";
import { INTERRUPTED } from "./driver.ts";
import { GOAL_MESSAGE, GOAL_TOOLS, type GoalMessageDetails } from "./prompts.ts";
import type { GoalStore } from "./store.ts";

const SLOT = "goal";

export function renderGoalMessages(pi: ExtensionAPI): void {
	// After a reload, Pi draws the transcript before the tools are added, and shows an unknown tool's call as JSON.
	pi.registerToolRenderer((name, next) => next() ?? (GOAL_TOOLS.has(name) ? {} : undefined));
	pi.registerMessageRenderer<GoalMessageDetails>(GOAL_MESSAGE, ({ details }, { outputPad }, theme) => {
		const label = theme.bold(theme.fg("accent", "Goal"));
		return new Text(`${label} ${plainText(details?.headline ?? "")}`, outputPad, 0);
	});
}

/** Whether Escape would otherwise do nothing: the editor has the keys, and no menu is open in it. */
function editorHasKeys(tui: TUI | undefined): boolean {
	const focused = (tui as { getFocusedComponent?(): Component | null } | undefined)?.getFocusedComponent?.();
	return (focused as { isShowingAutocomplete?(): boolean } | undefined)?.isShowingAutocomplete?.() === false;
}

/** Shows the goal in the footer, says why it stopped, and lets Escape pause it while it waits. */
export function showGoal(host: Host, ctx: ExtensionContext, store: GoalStore): void {
	let tui: TUI | undefined;
	let stopListening: (() => void) | undefined;
	const onKey = (data: string) => {
		if (!matchesKey(data, "escape") || isKeyRelease(data) || !ctx.isIdle() || !editorHasKeys(tui)) return undefined;
		store.setStatus(INTERRUPTED);
		return { consume: true };
	};
	const showWait = (line: string | undefined) => {
		stopListening?.();
		stopListening = line ? ctx.ui.onTerminalInput(onKey) : undefined;
		if (!line) return ctx.ui.setWidget(SLOT, undefined);
		ctx.ui.setWidget(SLOT, (screen, theme) => {
			tui = screen;
			return new TruncatedText(theme.fg("muted", plainLine(line)), 1, 0);
		});
	};

	store.onChange((goal, before) => {
		ctx.ui.setStatus(SLOT, goal && footerText(goal));
		if (goal?.status === before?.status && goal?.reason === before?.reason) return;
		if (ctx.mode === "tui") showWait(goal?.status === "waiting" ? `${statusLine(goal)} Escape pauses.` : undefined);
		if (!goal || goal.id !== before?.id) return;
		if (goal.status === "complete") host.notify(`Goal complete: ${budgetLine(goal)}.`);
		else if (!isRunning(goal)) host.notify(statusLine(goal) + nextStep(goal), "warning");
		else if (goal.status === "waiting" && !ctx.hasUI) host.notify(statusLine(goal));
	});
}
