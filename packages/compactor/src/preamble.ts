import type {
	BuildSystemPromptOptions,
	ExtensionAPI,
	ExtensionContext,
	SessionEntry,
} from "@earendil-works/pi-coding-agent";
import { estimateTextTokens, isFailedAttempt } from "@pi-bellows/compaction-core";
import { preambleText } from "@pi-bellows/extension-kit";

/** The tokens of the changes to its prompt and tools that Pi has recorded since the last reply. */
function recordedChanges(branch: readonly SessionEntry[]): number {
	const reply = branch.findLastIndex(
		(entry) => entry.type === "message" && entry.message?.role === "assistant" && !isFailedAttempt(entry.message),
	);
	const changes = branch
		.slice(reply + 1)
		.filter((entry) => entry.type === "message" && entry.message?.role === "system");
	return changes.reduce((sum, entry) => sum + estimateTextTokens(JSON.stringify(entry)), 0);
}

/** Measures the system prompt and the tool definitions. */
export class Preamble {
	readonly #pi: ExtensionAPI;
	/** Pi builds its system prompt anew whenever it is asked, so it is asked only after a change. */
	#measured: { tokens: number; inRun: boolean } | undefined;
	#atLastReply: number | undefined;

	constructor(pi: ExtensionAPI) {
		this.#pi = pi;
		const forget = () => {
			this.#measured = undefined;
		};
		// Pi records each change as a system message, but for a prompt that an extension forces on a run.
		let runOptions: BuildSystemPromptOptions | undefined;
		let forced: string | undefined;
		pi.on("before_agent_start", ({ systemPromptOptions }) => {
			runOptions = systemPromptOptions;
		});
		pi.on("agent_start", () => {
			if (!this.#measured?.inRun || runOptions?.forceSystemPrompt !== forced) forget();
			forced = runOptions?.forceSystemPrompt;
		});
		pi.on("resources_discover", forget);
		pi.on("session_tree", forget);
		pi.on("message_end", ({ message }) => {
			if (message.role === "system") forget();
			else if (message.role === "assistant" && !isFailedAttempt(message)) this.#atLastReply = this.#measured?.tokens;
		});
	}

	tokens(ctx: ExtensionContext): number {
		// What extensions add to a run's prompt is missing outside it.
		this.#measured ??= { tokens: estimateTextTokens(preambleText(this.#pi, ctx)), inRun: ctx.signal !== undefined };
		return this.#measured.tokens;
	}

	/** What has been added since the last reply, and so is not in its usage. */
	growth(ctx: ExtensionContext, branch: readonly SessionEntry[]): number {
		if (this.#atLastReply !== undefined) return Math.max(0, this.tokens(ctx) - this.#atLastReply);
		return Math.min(this.tokens(ctx), recordedChanges(branch));
	}
}
