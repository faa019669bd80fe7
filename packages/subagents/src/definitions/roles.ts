export const THINKING_LEVELS = ["off", "minimal", "low", "medium", "high", "xhigh", "max"] as const;

export interface Definition {
	name: string;
	description: string;
	/** Added to the worker's system prompt. */
	instructions: string;
	/** A class, `astra`, `default`, a model id, or `provider/id`. */
	model?: string;
	thinking?: string;
	/** Absent means the parent's tools. */
	tools?: string[];
	scope: "packaged" | "user" | "project";
}

export const DEFAULT_ROLE = "worker";

const READ_ONLY = ["read", "grep", "find", "ls"];

const roles: Omit<Definition, "scope">[] = [
	{ name: DEFAULT_ROLE, description: "General work, with the session's model and tools", instructions: "" },
	{
		name: "quick",
		description: "Mechanical edits",
		model: "flash",
		thinking: "low",
		instructions:
			"Make exactly the edit that was asked for, and nothing near it. If it turns out to need judgement, stop and " +
			"say why. Report the files that you changed.",
	},
	{
		name: "scout",
		description: "Reads and searches",
		model: "fast",
		thinking: "low",
		tools: READ_ONLY,
		instructions:
			"Find the code that bears on the task. Search first, and read only the parts that matter. Your reader has not " +
			"seen the files: give paths with line numbers, quote the key signatures, and say how the parts connect and what " +
			"you looked for but did not find.",
	},
	{
		name: "planner",
		description: "Writes plans",
		model: "reasoning",
		thinking: "high",
		tools: READ_ONLY,
		instructions:
			"Write a plan that someone else can carry out without asking. Check your assumptions against the code. Give " +
			"numbered steps, each with its files and the check that proves it, then the risks and open questions.",
	},
	{
		name: "researcher",
		description: "Weighs sources and sums them up",
		model: "reasoning",
		thinking: "high",
		instructions:
			"Answer the question from sources that you have opened, preferring primary ones. Lead with the answer. Name the " +
			"source of each claim, and set apart what you infer and where sources disagree. Do not change the project.",
	},
	{
		name: "builder",
		description: "Implements and tests",
		model: "max",
		thinking: "high",
		instructions:
			"Implement the task completely, in the style of the code around it, and run the checks that cover it. Others may " +
			"be working in this tree, so leave changes that are not yours alone. Report what changed, what you ran with its " +
			"outcome, and what is left.",
	},
	{
		name: "critic",
		description: "Reviews, without changing anything",
		model: "max",
		thinking: "high",
		tools: READ_ONLY,
		instructions:
			"Review the work against what was asked, by reading the code and not its author's account. List the faults, " +
			"worst first, each with its path and line, the input that shows it, and a fix. If you find none, say so.",
	},
	{
		name: "operator",
		description: "Works on servers and services",
		model: "max",
		thinking: "high",
		instructions:
			"Look at a system's state before you change it, make the smallest change that can be undone, and check its " +
			"effect. Do nothing destructive that the task does not name, and print no secrets. Report each change and how " +
			"to undo it.",
	},
	{
		name: "astra-debugger",
		description: "Diagnoses a hard fault with Astra, only at the user's request",
		model: "astra",
		thinking: "max",
		tools: READ_ONLY,
		instructions:
			"Find the root cause. List the explanations that fit, and rule each in or out from the code and the logs. Report " +
			"the cause, its evidence, the smallest fix, and a test that would fail without it.",
	},
];

export const PACKAGED_ROLES: readonly Definition[] = roles.map((role) => ({ ...role, scope: "packaged" }));
