import type { AgentMessage } from "@earendil-works/pi-agent-core";
import type { BoundaryResult, ExtensionContext, TurnEndEvent } from "@earendil-works/pi-coding-agent";
import {
	estimateTokens,
	exceedsMediaCaps,
	isDueInRun,
	isNearLimit,
	type Measure,
	measureEstimate,
	PI_SAFETY_TOKENS,
} from "@pi-bellows/compaction-core";
import { pendingEntry } from "@pi-bellows/contracts";
import { atBoundary } from "@pi-bellows/extension-kit";
import type { Commits } from "./commits.ts";
import type { Compactor } from "./compactor.ts";
import type { Sent } from "./experience.ts";
import type { Reading } from "./gauge.ts";
import type { Reduction } from "./reduction.ts";
import { isRefusalForSize } from "./refusal.ts";
import { applyReduction, hideStaleUsage, lowerOutputLimit, raiseOutputLimit, sizeAfter } from "./request.ts";
import { describeTooLarge } from "./too-large.ts";

const MIN_ANSWER_TOKENS = 256;

/** Whether Pi's cautious count leaves a request of this size too little room to answer. */
const isCramped = ({ policy, window }: Reading, { worstCase }: Measure): boolean =>
	policy.automatic && window > 0 && window - worstCase < PI_SAFETY_TOKENS + 4 * MIN_ANSWER_TOKENS;

/** Usage can count what is never sent again, such as hidden reasoning. That alone must not hold a request back. */
function isUsageInflated(reading: Reading): boolean {
	const { context, policy, measure, window } = reading;
	if (!isCramped(reading, measure)) return false;
	const { tokens } = measureEstimate(context.size.tokens, policy);
	return tokens < measure.tokens / 2 || window - measure.tokens < MIN_ANSWER_TOKENS;
}

/** A reduction that a request has had, but the branch not yet. */
interface Applied {
	reduction: Reduction;
	/** The estimate of the context that it was planned for. */
	plannedFor: number;
}

/** Keeps a run under its limit: after a turn that called tools, before a request, and after a refusal for size. */
export class RunHooks {
	readonly #compactor: Compactor;
	readonly #commits: Commits;
	readonly #atTurnEnd: (on: boolean) => void;
	readonly #resumeAtSettle: (on: boolean) => void;
	#applied: Applied | undefined;
	#request: { reading: Reading; sent: Sent } | undefined;
	/** The size of the next request, as the turn's messages arrive. */
	#growingTokens = 0;
	#agentRequest: { focus?: string } | undefined;

	constructor(compactor: Compactor, commits: Commits) {
		const { pi } = compactor.host;
		this.#compactor = compactor;
		this.#commits = commits;
		this.#atTurnEnd = atBoundary(pi, "turn_end", (event, ctx) => this.#endTurn(event, ctx));
		this.#resumeAtSettle = atBoundary(pi, "agent_before_settle", () => {
			this.#resumeAtSettle(false);
			return { continue: true };
		});
		pi.on("context", async ({ messages }, ctx) => ({ messages: await this.#beforeRequest(messages, ctx) }));
		pi.on("message_end", ({ message }) => this.#watch(message));
		pi.on("agent_settled", () => this.#resumeAtSettle(false));
		const forget = () => {
			this.#applied = undefined;
		};
		pi.on("session_tree", forget);
		pi.on("session_compact", forget);
	}

	/** Whether the run is within one kept tail of its limit, by its last request and what has come since. */
	get isNearLimit(): boolean {
		return this.#request !== undefined && isNearLimit(this.#request.reading.policy, this.#growingTokens);
	}

	compactAfterTurn(focus?: string): void {
		this.#agentRequest = { focus };
		this.#atTurnEnd(true);
	}

	/** The reduction that the limits, the caps or a wish for a digest call for, if any. */
	#reduce(ctx: ExtensionContext, reading: Reading, wish?: { focus?: string; reason: "manual" | "agent" }) {
		const { context, policy, measure, experience } = reading;
		const { automatic, runLimit } = policy;
		const { engines } = this.#compactor;
		const signal = ctx.signal;
		if (wish) return this.#compactor.reduce(ctx, reading, { ...wish, engines: [], limit: policy.limit, signal });

		const overLimit = isDueInRun(policy, measure);
		if (!overLimit) engines.suspended.clear();
		const overCaps = automatic && exceedsMediaCaps(context, policy);
		if (!overLimit && !overCaps && context.orphans.length === 0) return undefined;
		const reason = experience.isRetrying || measure.tokens < runLimit.tokens ? "overflow" : "limit";
		const limit = overLimit ? runLimit : undefined;
		return this.#compactor.reduce(ctx, reading, { reason, engines: engines.automatic(runLimit), limit, signal });
	}

	async #beforeRequest(messages: AgentMessage[], ctx: ExtensionContext): Promise<AgentMessage[]> {
		const { gauge, host } = this.#compactor;
		this.#resumeAtSettle(false);
		const reading = gauge.read(ctx);
		const { context, policy } = reading;
		const estimateAfter = ({ reduction, plannedFor }: Applied) => reduction.tokens + context.size.tokens - plannedFor;

		// One that another extension kept off the branch serves again, so that the prefix stays the same.
		const earlier = this.#applied;
		const stillFits = earlier && measureEstimate(estimateAfter(earlier), policy).worstCase < policy.runLimit.tokens;
		if (!stillFits) {
			const requested = this.#compactor.requested(reading);
			const reduction = await this.#reduce(ctx, reading, requested && { ...requested, reason: "manual" });
			if (host.signal.aborted) return messages;
			this.#applied = reduction && { reduction, plannedFor: context.size.tokens };
		}

		const applied = this.#applied;
		if (applied) {
			host.store(pendingEntry, {});
			applied.reduction.firstKeptEntryId ??= ctx.sessionManager.getLeafId();
			this.#atTurnEnd(true);
		}
		const reduced = applied ? applyReduction(messages, applied.reduction) : messages;
		const byEstimate = applied || !context.reported || isUsageInflated(reading);
		if (byEstimate) hideStaleUsage(reduced);

		const size = applied ? sizeAfter(reduced) : context.size;
		const measure = byEstimate ? measureEstimate(size.tokens, policy) : reading.measure;
		const unreportedTokens = size.tokens - (measure.reported ? (context.reported?.estimated ?? 0) : 0);
		this.#request = { reading, sent: { measure, size, unreportedTokens, preambleTokens: policy.preambleTokens } };
		this.#growingTokens = measure.tokens;
		if (ctx.signal?.aborted) return reduced;
		if (isCramped(reading, measure)) this.#sendIfItFits(ctx, reading, this.#request.sent);
		if (reading.experience.countsOutput) {
			// The rest is a margin for the estimate.
			const answerTokens = Math.max(MIN_ANSWER_TOKENS, Math.floor((policy.caps.window - measure.tokens) * 0.75));
			this.#editPayload((payload) => lowerOutputLimit(payload, answerTokens));
		}
		return reduced;
	}

	#editPayload(edit: (payload: unknown) => void): void {
		const off = this.#compactor.host.pi.on("before_provider_request", ({ payload }) => {
			off();
			edit(payload);
		});
	}

	/** For a request that cannot be reduced to leave Pi's usual room to answer. */
	#sendIfItFits(ctx: ExtensionContext, reading: Reading, sent: Sent): void {
		const room = reading.window - sent.measure.tokens;
		if (room < MIN_ANSWER_TOKENS) {
			this.#compactor.host.notify(describeTooLarge(reading, sent), "error");
			ctx.abort();
			return;
		}
		const answerTokens = Math.min(ctx.model?.maxTokens ?? room, Math.max(MIN_ANSWER_TOKENS, Math.floor(room / 2)));
		this.#editPayload((payload) => raiseOutputLimit(payload, answerTokens));
	}

	/** Subscribes to the end of the turn only if there will be something to do. */
	#watch(message: AgentMessage): void {
		if (!this.#request) return;
		const { reading, sent } = this.#request;
		if (message.role === "assistant") {
			if (isRefusalForSize(message)) this.#atTurnEnd(true);
			else if (message.stopReason !== "error" && message.stopReason !== "aborted") reading.experience.accept(sent);
			this.#growingTokens = message.usage?.totalTokens || this.#growingTokens + estimateTokens(message);
		} else if (message.role === "toolResult") {
			this.#growingTokens += estimateTokens(message) * Math.max(reading.policy.scale, 1.2);
			if (this.#growingTokens >= reading.policy.runLimit.tokens) this.#atTurnEnd(true);
		}
	}

	async #endTurn(event: TurnEndEvent, ctx: ExtensionContext): Promise<BoundaryResult | undefined> {
		const [applied, wish] = [this.#applied, this.#agentRequest];
		this.#atTurnEnd(false);
		this.#applied = undefined;
		this.#agentRequest = undefined;
		const keepApplying = () => {
			this.#applied = applied;
		};
		const entries = applied ? this.#commits.offer(ctx, applied.reduction, keepApplying) : [];
		if (this.#shouldRetry(event.message)) {
			// Omitting the attempt turns off Pi's single retry, and lets the run continue. The next request is reduced.
			this.#resumeAtSettle(true);
			return { entries: [...entries, { type: "context_edit", targetId: event.messageEntryId, replacement: null }] };
		}
		const foreignCompaction = event.entries.some(({ type }) => type === "compaction");
		if (applied || foreignCompaction || event.outcome !== "completed" || event.toolResults.length === 0)
			return { entries };

		const reading = this.#compactor.gauge.read(ctx);
		const reduction = await this.#reduce(ctx, reading, wish && { ...wish, reason: "agent" });
		if (!reduction && wish) this.#compactor.host.notify("The session is already compact.");
		return reduction && { entries: this.#commits.offer(ctx, reduction) };
	}

	#shouldRetry(message: AgentMessage): boolean {
		if (!this.#request || message.role !== "assistant" || !isRefusalForSize(message)) return false;
		const { reading, sent } = this.#request;
		const allowed =
			reading.policy.automatic ||
			(reading.window === 0 && this.#compactor.host.pi.getSettings().compaction?.enabled !== false);
		if (allowed && reading.experience.refuse(sent, message.errorMessage ?? "")) return true;
		const { pi, notify } = this.#compactor.host;
		const off = pi.on("agent_settled", () => {
			off();
			notify(describeTooLarge(reading, sent), "error");
		});
		return false;
	}
}
