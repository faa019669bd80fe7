import type { Api, AssistantMessage, Model, Usage } from "@earendil-works/pi-ai";
import { type ExtensionContext, generateSummaryWithUsage, type SessionEntry } from "@earendil-works/pi-coding-agent";
import {
	estimateTextTokens,
	excerpt,
	type Notes,
	newestNotes,
	prune,
	redact,
	summaryInputTokens,
	visibleHistory,
} from "@pi-bellows/compaction-core";
import { findSummaryModel, type Host, suiteConfig } from "@pi-bellows/extension-kit";
import { isRefusalForSize } from "./refusal.ts";

export interface SummaryRequest {
	/** The raw branch, from its root to the last entry to cover. */
	entries: readonly SessionEntry[];
	/** The entries that follow. */
	kept: readonly SessionEntry[];
	instructions?: string;
	/** Whether to try once more after a summary that was cut off, or a request that was too large. */
	retry: boolean;
	signal: AbortSignal;
	/** Told what each request cost, whether or not its summary is used. */
	onUsage(usage: Usage, model: Model<Api>): void;
}

const ASSUMED_WINDOW = 100_000;
/** What the request leaves of the window. Some providers refuse an output limit that does not fit in it. */
const ANSWER_SHARE = 0.35;
const BE_SHORTER = "An earlier attempt ran past the output limit. Write half as much.";

/** The model that writes summaries: `summaryModel`, or else the session's. Throws rather than guess. */
export function summaryModelOf(host: Host, ctx: ExtensionContext): Model<Api> {
	const { summaryModel } = suiteConfig(host.agentDir).settings();
	const model = summaryModel ? findSummaryModel(ctx, summaryModel) : ctx.model;
	if (!model) throw new Error("no model is selected");
	return model;
}

/**
 * Has Pi's summariser extend the newest notes by what came after them, pruned and bounded to the model's window.
 * Throws unless the summary is complete and not empty.
 */
export async function summarize(ctx: ExtensionContext, model: Model<Api>, request: SummaryRequest): Promise<Notes> {
	const { entries, kept, signal } = request;
	const { modelRegistry } = ctx;
	const earlier = newestNotes([...entries, ...kept]);
	const reach = [...entries, ...kept].findLastIndex(({ id }) => id === earlier?.throughId);
	const items = visibleHistory(entries.slice(reach + 1), kept);
	const throughId = earlier && reach >= entries.length ? earlier.throughId : (entries.at(-1)?.id ?? "");
	const window = model.contextWindow || ASSUMED_WINDOW;
	const bounded = (text: string | undefined) => text && excerpt(redact(text), window / 2);
	const previous = bounded(earlier?.text);
	let instructions = bounded(request.instructions);
	let maxTokens = summaryInputTokens(window, estimateTextTokens(instructions ?? ""));
	const answerTokens = Math.floor(window * ANSWER_SHARE);
	const outputLimit = model.maxTokens > answerTokens ? { maxTokens: answerTokens } : {};

	for (let retries = request.retry ? 1 : 0; ; retries--) {
		let reply: AssistantMessage | undefined;
		// Through the registry, the request gets Pi's credentials and extension providers.
		const stream: typeof modelRegistry.streamSimple = (target, context, options) => {
			const events = modelRegistry.streamSimple(target, context, { ...options, ...outputLimit });
			void events.result().then((message) => {
				reply = message;
				if (message.usage.totalTokens > 0) request.onUsage(message.usage, model);
			});
			return events;
		};
		const messages = prune(items, { maxTokens });
		const none = undefined;
		try {
			const { text } = await generateSummaryWithUsage(
				messages,
				model,
				0,
				none,
				none,
				signal,
				instructions,
				previous,
				none,
				stream,
			);
			// An abort resolves, with whatever text had arrived.
			signal.throwIfAborted();
			if (reply?.stopReason !== "stop") throw new Error("the summary is incomplete");
			if (!text.trim()) throw new Error("the summary is empty");
			return { text: redact(text.trim()).toWellFormed(), throughId };
		} catch (error) {
			if (retries === 0 || !reply || signal.aborted) throw error;
			if (isRefusalForSize(reply)) maxTokens /= 3;
			else if (reply.stopReason === "length") instructions = [instructions, BE_SHORTER].filter(Boolean).join("\n");
			else throw error;
		}
	}
}
