import type { AgentMessage } from "@earendil-works/pi-agent-core";
import type { SessionEntry } from "@earendil-works/pi-coding-agent";
import { ActiveContext, estimateTokens, type HistoryItem, measureContext } from "@pi-bellows/compaction-core";
import type { Fill } from "./snapshot.ts";

const HOLDERS: Partial<Record<AgentMessage["role"], keyof Fill>> = {
	assistant: "assistant",
	toolResult: "tools",
	bashExecution: "tools",
	branchSummary: "digest",
};

/** A running count of what is in the context. Only a compaction or an edit makes it count again. */
export class ContextTally {
	/** The estimate of the system prompt and the tools, which its owner keeps current. */
	setupTokens = 0;
	readonly #context = new ActiveContext();
	#counted: { items: readonly HistoryItem[]; length: number; fill: Fill } | undefined;

	append(entries: readonly SessionEntry[]): void {
		this.#context.append(entries);
	}

	/** The size of the next request. */
	get tokens(): number {
		return measureContext(this.#context, { preambleTokens: this.setupTokens, scale: 1 }).tokens;
	}

	/** The estimates, scaled so that they add up to a measured size. */
	fillOf(tokens: number): Fill {
		const estimates = Object.entries({ ...this.#count(), setup: this.setupTokens });
		const scale = tokens / (estimates.reduce((sum, [, estimate]) => sum + estimate, 0) || 1);
		return Object.fromEntries(estimates.map(([holder, estimate]) => [holder, estimate * scale])) as Fill;
	}

	/** The size of a request that holds these entries, of which the last is a compaction. */
	sizeAfter(entries: readonly SessionEntry[]): number {
		return this.setupTokens + new ActiveContext(entries).size.tokens;
	}

	#count(): Fill {
		const { items, summaryTokens } = this.#context;
		if (this.#counted?.items !== items) {
			this.#counted = { items, length: 0, fill: { setup: 0, digest: summaryTokens, user: 0, assistant: 0, tools: 0 } };
		}
		const { fill, length } = this.#counted;
		for (const { message } of items.slice(length)) fill[HOLDERS[message.role] ?? "user"] += estimateTokens(message);
		this.#counted.length = items.length;
		return fill;
	}
}
