import type { AgentMessage } from "@earendil-works/pi-agent-core";
import type { CompactionEntry, ContextEditEntry, SessionEntry } from "@earendil-works/pi-coding-agent";
import { type HistoryItem, itemsOf } from "../history.ts";
import { callsOf, isFailedAttempt } from "../message.ts";
import { byteLength } from "../text.ts";
import { estimateTextTokens, type Size, sizeOf } from "../tokens.ts";

/** The custom entry that says that the next request is reduced before any entry records how. */
export const PENDING_TYPE = "pi-bellows:pending";

function reportedTokens(message: AgentMessage): number {
	if (message.role !== "assistant" || !message.usage) return 0;
	const { totalTokens, input, output, cacheRead, cacheWrite } = message.usage;
	return totalTokens || input + output + cacheRead + cacheWrite || 0;
}

/** A provider's count, beside our estimate of the same messages. */
interface Count {
	tokens: number;
	estimated: number;
}

/** What a model would be sent for a branch, kept up to date in time that depends only on what is appended. */
export class ActiveContext {
	/** The raw branch, from its root. */
	readonly branch: SessionEntry[] = [];
	/** The newest compaction, whose summary opens the context. */
	compaction: CompactionEntry | undefined;
	/** The messages after the summary, with every edit applied. */
	items: HistoryItem[] = [];
	/** Tool results whose call is not in the context. Providers refuse them, so they are not among `items`. */
	orphans: HistoryItem[] = [];
	/** The estimated size of the summary and `items`. */
	size: Size = { tokens: 0, bytes: 0, images: 0 };
	summaryTokens = 0;
	/**
	 * The newest usage that still describes this context, and what `size.tokens` was at that point. Only its `input`
	 * says anything about the tokenizer, since a reply's count can include reasoning that we never see.
	 */
	reported: (Count & { input?: Count }) | undefined;
	/** The entry that announces a reduction of the next request, if there is one. */
	pending: SessionEntry | undefined;

	#edits = new Map<string, ContextEditEntry>();
	/** Some providers give parallel calls the same id. */
	#openCalls: string[] = [];
	#failedAttempts = new Set<string>();

	constructor(branch: readonly SessionEntry[] = []) {
		this.append(branch);
	}

	/** Adds the entries that follow on the branch. */
	append(entries: readonly SessionEntry[]): void {
		for (const entry of entries) this.branch.push(entry);
		const rewrites = entries.some(({ type }) => type === "compaction" || type === "context_edit");
		for (const entry of rewrites ? this.#restart() : entries) this.#add(entry);
	}

	/** Forgets every total, and returns the entries that make up the context. */
	#restart(): SessionEntry[] {
		const compaction = this.branch.findLast((entry) => entry.type === "compaction");
		const end = compaction ? this.branch.lastIndexOf(compaction) : 0;
		const firstKept = this.branch.findLastIndex(({ id }, index) => index < end && id === compaction?.firstKeptEntryId);
		const entries = this.branch.slice(firstKept < 0 ? end : firstKept);
		this.compaction = compaction;
		this.summaryTokens = estimateTextTokens(compaction?.summary ?? "");
		this.size = { tokens: this.summaryTokens, bytes: byteLength(compaction?.summary ?? ""), images: 0 };
		this.items = [];
		this.orphans = [];
		this.#openCalls = [];
		this.#failedAttempts.clear();
		this.#edits = new Map(
			entries.filter((entry) => entry.type === "context_edit").map((edit) => [edit.targetId, edit]),
		);
		this.reported = undefined;
		this.pending = undefined;
		return entries;
	}

	#add(entry: SessionEntry): void {
		if (entry.type === "message" && entry.message && isFailedAttempt(entry.message)) this.#failedAttempts.add(entry.id);
		// Pi omits a failed attempt before it retries. That changes nothing that a model was sent.
		if (entry.type === "compaction" || (entry.type === "context_edit" && !this.#failedAttempts.has(entry.targetId))) {
			this.reported = undefined;
			this.pending = undefined;
		}
		if (entry.type === "custom" && entry.customType === PENDING_TYPE) this.pending = entry;
		for (const item of itemsOf([entry], this.#edits)) this.#addItem(item);
	}

	#addItem(item: HistoryItem): void {
		const { message } = item;
		const failed = isFailedAttempt(message);
		if (message.role !== "toolResult") {
			this.#openCalls = failed ? [] : callsOf(message).map(({ id }) => id);
		} else if (this.#openCalls.includes(message.toolCallId)) {
			this.#openCalls.splice(this.#openCalls.indexOf(message.toolCallId), 1);
		} else {
			this.orphans.push(item);
			return;
		}
		this.items.push(item);
		const { tokens, bytes, images } = sizeOf(message);
		this.size = {
			tokens: this.size.tokens + tokens,
			bytes: this.size.bytes + bytes,
			images: this.size.images + images,
		};
		if (message.role !== "assistant" || failed) return;
		// The usage of a reduced request says nothing about a branch on which the reduction never landed.
		const total = reportedTokens(message);
		if (this.pending) {
			this.reported = undefined;
		} else if (total) {
			const input = { tokens: total - (message.usage.output || 0), estimated: this.size.tokens - tokens };
			this.reported = { tokens: total, estimated: this.size.tokens, input };
		}
		this.pending = undefined;
	}
}
