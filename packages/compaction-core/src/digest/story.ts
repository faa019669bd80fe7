import { isFailedAttempt } from "../message.ts";
import { byteLength } from "../text.ts";
import { actionsOf, type Lines } from "./actions.ts";
import { fitReplies, isReply } from "./replies.ts";
import type { Requests } from "./requests.ts";
import type { Step, Timeline, Turn } from "./timeline.ts";

const AGEING = 3;
const ACTIONS_SHARE = 0.24;

// Some models end a run with an empty message.
const hasSpoken = ({ message, analysis }: Step): boolean =>
	message.role === "assistant" && (analysis.bytes > 0 || analysis.actions.length > 0 || isFailedAttempt(message));

function endingOf(turn: Turn, isCurrent: boolean, told: (step: Step) => boolean): string {
	const last = turn.steps.findLast(hasSpoken);
	if (last && isReply(last)) return told(last) ? "" : "(answered)\n";
	if (isCurrent) return "(in progress: this is the current request)\n";
	return last && isFailedAttempt(last.message) ? "(interrupted)\n" : "";
}

function foldOf(turns: readonly Turn[]): string {
	const first = turns[0]?.request ?? turns[0]?.steps[0];
	const last = turns.at(-1)?.steps.at(-1) ?? turns.at(-1)?.request;
	return first && last ? `(${turns.length} earlier requests are folded: [${first.id}..${last.id}])\n` : "";
}

function render({ turns, tail, prelude }: Timeline, requests: Requests["words"], lines: Lines): string {
	const next = tail.find(
		(step) => step.message.role === "user" || step.message.role === "toolResult" || hasSpoken(step),
	);
	const goesOn = next?.message.role !== "user";
	const isSuperseded = tail.some(({ message }) => message.role === "user");
	let text = prelude && `(Commands are shown without their usual start: ${prelude.trim()})\n`;
	let folded: Turn[] = [];
	for (const turn of turns) {
		const words = requests.get(turn);
		if (words === undefined) {
			folded.push(turn);
			continue;
		}
		text += foldOf(folded);
		folded = [];
		text += turn.request ? `<user ${turn.request.id}>${words}</user>\n` : `[${turn.steps[0]?.id}..]\n`;
		for (const step of turn.steps) text += lines.get(step) ?? "";
		const isOpen = turn === turns.at(-1) && goesOn;
		text += isOpen && isSuperseded ? "(continues below)\n" : endingOf(turn, isOpen, (step) => lines.has(step));
	}
	return text + foldOf(folded);
}

/** The turns, oldest first: each request, then as much of what was done and concluded as fits in `maxBytes`. */
export function storyOf(timeline: Timeline, requests: Requests["words"], maxBytes: number): string {
	const { steps, turns, prelude } = timeline;
	const shown = turns.filter((turn) => requests.has(turn));
	const recency = ({ index }: Step): number => 1 / (1 + (AGEING * (steps.length - 1 - index)) / steps.length);
	const lines: Lines = new Map();
	let used = 0;
	const actions = actionsOf(shown, recency, prelude);
	let next = actions.next();
	const tellActions = (limit: number): void => {
		for (; !next.done && used + byteLength(next.value[1]) <= limit; next = actions.next()) {
			const [step, line] = next.value;
			if (lines.has(step)) continue;
			lines.set(step, line);
			used += byteLength(line);
		}
	};
	tellActions(maxBytes * ACTIONS_SHARE);
	// A report takes the place of its call's line.
	for (const [step, line] of fitReplies(shown, recency, maxBytes - used)) {
		used += byteLength(line) - byteLength(lines.get(step) ?? "");
		lines.set(step, line);
	}
	tellActions(maxBytes);
	return render(timeline, requests, lines);
}
