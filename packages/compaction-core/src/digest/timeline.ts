import type { AgentMessage } from "@earendil-works/pi-agent-core";
import { fileUseOf } from "../files.ts";
import type { HistoryItem } from "../history.ts";
import { nestedCallsOf } from "../message.ts";
import { PendingCalls } from "../pending-calls.ts";
import { type Action, safePath } from "./action.ts";
import { type Analysis, analysisOf } from "./analysis.ts";
import { Changes } from "./changes.ts";

/** A message in its place in history. */
export interface Step {
	id: string;
	index: number;
	message: AgentMessage;
	analysis: Analysis;
	/** The call that this message answers, or the command that the user ran. */
	action?: Action;
	failed: boolean;
}

/** A user's message and all that followed it. Only a history's first turn can lack a request. */
export interface Turn {
	request?: Step;
	steps: Step[];
}

export interface Timeline {
	/** The messages that the digest replaces. */
	steps: Step[];
	/** The messages that stay after it. */
	tail: Step[];
	turns: Turn[];
	/** When files changed, in the tail too. */
	changes: Changes;
	/** The `cd` that most commands start with, if any. It is said once. */
	prelude: string;
}

const hasFailed = (message: AgentMessage): boolean =>
	message.role === "toolResult" ? message.isError : message.role === "bashExecution" && Boolean(message.exitCode);

function usualPrelude(steps: readonly Step[]): string {
	const counts = new Map<string, number>();
	for (const { action } of steps) {
		if (action?.command !== undefined) counts.set(action.prelude, (counts.get(action.prelude) ?? 0) + 1);
	}
	const [prelude = "", count = 0] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? [];
	return count >= 4 ? prelude : "";
}

/** Pairs results with their calls, and parts history into turns. */
export function timelineOf(items: readonly HistoryItem[], kept: readonly HistoryItem[]): Timeline {
	const pending = new PendingCalls<Action>();
	const lastChange = new Map<string, number>();
	const all = items.concat(kept).map((item, index): Step => {
		const { id, message } = item;
		const analysis = analysisOf(item);
		const failed = hasFailed(message);
		let action: Action | undefined;
		if (message.role === "toolResult") {
			action = pending.take(message.toolCallId);
			for (const use of nestedCallsOf(message).map(fileUseOf)) {
				if (use?.kind === "change") for (const path of use.paths) lastChange.set(safePath(path), index);
			}
		} else if (message.role === "bashExecution") action = analysis.actions[0];
		else pending.add(analysis.actions);
		if (action && !failed) for (const path of action.changes) lastChange.set(path, index);
		return { id, index, message, analysis, action, failed };
	});
	const steps = all.slice(0, items.length);
	const turns: Turn[] = [];
	for (const step of steps) {
		const turn = turns.at(-1);
		if (step.message.role === "user") turns.push({ request: step, steps: [] });
		else if (turn) turn.steps.push(step);
		else turns.push({ steps: [step] });
	}
	return {
		steps,
		tail: all.slice(items.length),
		turns,
		changes: new Changes(lastChange),
		prelude: usualPrelude(steps),
	};
}
