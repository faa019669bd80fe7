import type { SessionEntry } from "@earendil-works/pi-coding-agent";
import { ActiveContext, estimateTokens } from "@pi-bellows/compaction-core";
import { Bill, type WarmingMode } from "./bill.ts";
import { countRequest, noOutcome, type Outcome } from "./outcome.ts";
import type { Message, Request, Trace } from "./trace.ts";

export const KINDS = {
	preamble: "Prompt and tools",
	summary: "Summary or digest",
	user: "Your messages",
	assistant: "Replies and calls",
	read: "Files read",
	bash: "Command output",
	other: "Other results",
} as const;
export type Kind = keyof typeof KINDS;

/** The tokens of one request, by what they are. */
export type Fill = Record<Kind, number>;

/** Decides when a run is compacted, and does it with `Run.rewrite`. */
export interface Compactor {
	/** What the policy itself adds to each request. */
	addedTokens: number;
	beforeRequest(run: Run, request: Request): void;
	whenSettled(run: Run, request: Request): void;
}

/** An entry that a compactor adds. */
export type Draft = { type: "compaction" | "context_edit" | "custom" } & Record<string, unknown>;

function kindOf(message: Message): Kind {
	if (message.role === "user" || message.role === "assistant") return message.role;
	if (message.role === "bashExecution") return "bash";
	if (message.role !== "toolResult") return "other";
	return message.toolName === "bash" ? "bash" : /^(fast_)?read$/.test(message.toolName) ? "read" : "other";
}

export const totalOf = (fill: Fill): number => Object.values(fill).reduce((sum, tokens) => sum + tokens);

/** One pass over a trace under one policy. */
export class Run {
	readonly trace: Trace;
	readonly context = new ActiveContext();
	readonly bill: Bill;
	readonly outcome: Outcome;
	readonly preambleTokens: number;
	/** Each request. */
	readonly timeline: Fill[] = [];
	/** How many of the trace's entries have been added. */
	position = 0;
	#fill: Fill;

	constructor(trace: Trace, compactor: Compactor, warming: WarmingMode) {
		this.trace = trace;
		this.bill = new Bill(warming);
		this.outcome = noOutcome(this.bill.cost);
		this.preambleTokens = trace.preambleTokens + compactor.addedTokens;
		this.#fill = this.#emptyFill();
		for (const entry of trace.entries) {
			const request = trace.requests.get(entry.message);
			if (request) compactor.beforeRequest(this, request);
			const prompt = request ? this.#send(request) : 0;
			this.#add(entry);
			if (!request || estimateTokens(entry.message) === 0) continue;
			// The recorded usage is that of another context.
			this.context.reported = { tokens: prompt + request.outputTokens, estimated: this.context.size.tokens };
			if (request.settles) compactor.whenSettled(this, request);
		}
	}

	#emptyFill(): Fill {
		const summary = this.context.summaryTokens * this.trace.scale;
		return { preamble: this.preambleTokens, summary, user: 0, assistant: 0, read: 0, bash: 0, other: 0 };
	}

	#countFrom(index: number): void {
		for (const { message } of this.context.items.slice(index)) {
			this.#fill[kindOf(message)] += this.trace.tokens.get(message) ?? estimateTokens(message) * this.trace.scale;
		}
	}

	#add(entry: SessionEntry): void {
		const counted = this.context.items.length;
		this.context.append([entry]);
		this.#countFrom(counted);
		this.position++;
	}

	#send(request: Request): number {
		const tokens = Math.round(totalOf(this.#fill));
		countRequest(this.outcome, tokens);
		if (tokens > request.model.contextWindow) this.outcome.overWindow++;
		this.bill.request(request, tokens);
		this.timeline.push({ ...this.#fill });
		return tokens;
	}

	/** Commits a compaction, or edits that shorten messages. */
	rewrite(drafts: Draft[]): void {
		const { branch } = this.context;
		const place = (index: number) => ({ id: `replay-${branch.length + index}`, parentId: null, timestamp: "" });
		this.context.append(drafts.map((draft, index) => ({ ...draft, ...place(index) }) as SessionEntry));
		// Reading the kept replies again must not bring their recorded usage back.
		this.context.reported = undefined;
		this.#fill = this.#emptyFill();
		this.#countFrom(0);
		this.bill.rewriteAfter(this.preambleTokens);
		this.outcome.compactions++;
	}
}
