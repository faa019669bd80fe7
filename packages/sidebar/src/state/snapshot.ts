import type { AgentMessage } from "@earendil-works/pi-agent-core";
import type { ContextStatus, GoalState, NotesState, WorkerState } from "@pi-bellows/contracts";

/** Tokens by what holds them. */
export type Fill = Record<"setup" | "digest" | "user" | "assistant" | "tools", number>;

/** The size of one request, or of the context that a compaction left. */
export interface Sample {
	tokens: number;
	compaction: boolean;
}

export interface LastCompaction {
	engine: string;
	timestamp: string;
	/** Pi's own compactions do not record it. */
	milliseconds?: number;
	tokensBefore: number;
	tokensAfter: number;
}

export interface ContextFacts {
	tokens: number;
	/** The size at which the context is compacted, else the model's window, else 0. */
	limit: number;
	/** Who set the limit. Absent if nothing compacts automatically. */
	source?: string;
	/** The user wrote the limit. */
	configured?: boolean;
	state: ContextStatus["state"];
	fill: Fill;
	/** The newest samples, oldest first. */
	trend: readonly Sample[];
	lastCompaction?: LastCompaction;
	notes: NotesState;
	/** The share of this branch's input that the provider's cache served. */
	cacheHitRate?: number;
	/** In US dollars, on all branches. */
	cost: number;
}

export interface Prompt {
	id: string;
	/** Its place among the entries of the branch. */
	position: number;
	timestamp: string;
	message: AgentMessage;
}

export type GitState = "modified" | "added" | "untracked" | "deleted" | "renamed" | "conflicted";

export interface SessionFacts {
	folder: string;
	gitBranch?: string;
	model?: string;
	thinking?: string;
	backend?: string;
}

/** Everything that a frame shows. Its texts are as their authors wrote them: views make them safe. */
export interface Snapshot {
	context: ContextFacts;
	goal?: GoalState;
	/** Those that need attention come first. */
	workers: readonly WorkerState[];
	/** Oldest first. */
	prompts: readonly Prompt[];
	/** How many of the oldest prompts have left the context. */
	compactedPrompts: number;
	summaryOf(prompt: Prompt): string | undefined;
	/** Newest first. */
	files: readonly string[];
	gitStateOf(file: string): GitState | undefined;
	session: SessionFacts;
}
