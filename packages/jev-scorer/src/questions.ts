import type { ClassifierContext } from "@earendil-works/pi-ai";

export type Questions = ClassifierContext["questions"];

export const JOB =
	"A coding agent's history is being shortened. User and assistant text stays. For each tool call, it must be " +
	"decided whether the call and its output stay too. `goal` is the work in hand. `history` is in order of `i`, " +
	"with gaps; outputs are described, not shown. The entries with the highest `i` show what the agent is doing now.";

const bool = (instructions: string, yes: string, no: string) =>
	({ type: "bool", instructions, criteria: { true: yes, false: no } }) as const;

/** The questions about one call. Jev never sees a question's id, so the text names the call. */
export function questionsAbout(name: string, tool: string, withInput: boolean): Questions {
	const call = `call ${name} (${tool})`;
	return {
		[`call_${name}`]: bool(
			`Does ${call} still matter to the goal?`,
			"It changed something, failed, or concerns files or facts that the open work uses",
			"It was a routine look or a dead end, or its task is finished",
		),
		[`result_${name}`]: bool(
			`Will the agent need the output of ${call} again?`,
			"It shows code still being worked on, an open error, or facts that a rerun would not give back",
			"A later call replaced it, the text already reports it, or its task is finished",
		),
		...(withInput && {
			[`input_${name}`]: bool(
				`Is the exact input of ${call} worth remembering?`,
				"It holds a command, path or value that is hard to guess and may be used again",
				"It is routine, or is repeated elsewhere",
			),
		}),
	};
}

export const ROUTE_QUESTIONS: Questions = {
	route: bool(
		"These counts describe part of a coding session. Would removing stale tool output shorten it better than a summary?",
		"Most of its characters are tool results, so the text can stay word for word",
		"Most of its characters are user and assistant text, which only a summary can shorten",
	),
};
