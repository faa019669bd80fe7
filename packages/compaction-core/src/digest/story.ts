import { isFailedAttempt } from "../message.ts";
import { byteLength } from "../text.ts";
import { fitActions, type Lines } from "./actions.ts";
import { fitReplies, isReply } from "./replies.ts";
import type { Requests } from "./requests.ts";
import type { Step, Timeline, Turn } from "./timeline.ts";

const ACTIONS_SHARE = 0.32;

function endingOf(turn: Turn, isCurrent: boolean, told: (step: Step) => boolean): string {
	const last = turn.steps.findLast(({ message }) => message.role === "assistant");
	if (last && isReply(last)) return told(last) ? "" : "(answered)\n";
	if (isCurrent) return "(in progress: this is the current request)\n";
	return last && isFailedAttempt(last.message) ? "(interrupted)\n" : "";
}

function foldOf(turns: readonly Turn[]): string {
	const first = turns[0]?.request ?? turns[0]?.steps[0];
	const last = turns.at(-1)?.steps.at(-1) ?? turns.at(-1)?.request;
	return first && last ? `(${turns.length} earlier requests are folded: [${first.id}..${last.id}])\n` : "";
}

function render({ turns, tail }: Timeline, requests: Requests, replies: Lines, actions: Lines): string {
	const goesOn = tail.length === 0 || tail[0]?.message.role !== "user";
	const isSuperseded = tail.some(({ message }) => message.role === "user");
	let text = "";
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
		for (const step of turn.steps) text += replies.get(step) ?? actions.get(step) ?? "";
		const isOpen = turn === turns.at(-1) && goesOn;
		text += isOpen && isSuperseded ? "(continues below)\n" : endingOf(turn, isOpen, (step) => replies.has(step));
	}
	return text + foldOf(folded);
}

const sizeOf = (lines: Lines): number => byteLength([...lines.values()].join(""));

/** The turns, oldest first: each request, then as much of what was done and concluded as fits in `maxBytes`. */
export function storyOf(timeline: Timeline, requests: Requests, maxBytes: number): string {
	const { steps, turns } = timeline;
	const shown = turns.filter((turn) => requests.has(turn));
	const recency = ({ index }: Step): number => 1 / (1 + (3 * (steps.length - 1 - index)) / steps.length);
	const actions = fitActions(shown, recency, maxBytes * ACTIONS_SHARE);
	const replies = fitReplies(shown, recency, maxBytes - sizeOf(actions));
	const spare = maxBytes - sizeOf(replies);
	return render(
		timeline,
		requests,
		replies,
		spare > sizeOf(actions) * 1.6 ? fitActions(shown, recency, spare) : actions,
	);
}
