import {
	type CompactionResult,
	type ExtensionContext,
	estimateTokens as piEstimate,
	type SessionBeforeCompactEvent,
} from "@earendil-works/pi-coding-agent";
import { planReduction } from "@pi-bellows/compaction-core";
import { type CompactNowResult, compactionFailed, noticeEntry, pendingEntry } from "@pi-bellows/contracts";
import { errorMessage } from "@pi-bellows/extension-kit";
import type { Compactor } from "./compactor.ts";
import type { Reading } from "./gauge.ts";
import type { Reduction } from "./reduction.ts";
import { isRefusalForSize } from "./refusal.ts";

/** Pi compacts only if its own count, at four characters a token, leaves something before the kept tail. */
function piWouldRefuse({ context, policy }: Reading): boolean {
	const tokens = context.items.slice(1).reduce((sum, { message }) => sum + piEstimate(message), 0);
	return tokens < policy.keepTokens || context.branch.at(-1)?.type === "compaction";
}

/** Pi takes some rate limits for an overflow. */
function failedForAnotherReason({ context }: Reading): boolean {
	const entry = context.branch.findLast((entry) => entry.type === "message" && entry.message?.role === "assistant");
	const reply = entry?.type === "message" ? entry.message : undefined;
	return reply?.role === "assistant" && reply.stopReason === "error" && !isRefusalForSize(reply);
}

/** Answers the compactions that go through Pi: its threshold, its overflow recovery, `/compact` and `ctx.compact()`. */
export class PiCompaction {
	readonly #compactor: Compactor;
	/** The digest that `compactNow` is about to have Pi commit. */
	#prepared: Reduction | undefined;
	#answered: Reduction | undefined;
	#declined = false;

	constructor(compactor: Compactor) {
		const { pi, bus, store } = compactor.host;
		this.#compactor = compactor;
		pi.on("session_before_compact", async (event, ctx) => {
			const reduction = this.#prepared ?? (await this.#reduce(event, ctx));
			this.#answered = reduction?.written && reduction;
			this.#declined = !this.#answered;
			return this.#answered ? { compaction: this.#resultOf(this.#answered, ctx) } : { cancel: true };
		});
		pi.on("session_compact", (_event, ctx) => {
			const { written, report } = this.#answered ?? {};
			this.#answered = undefined;
			if (!written || !report) return;
			if (compactor.gauge.context(ctx).compaction?.summary !== written.summary) return compactor.warnOfOverride();
			store(noticeEntry, report);
			compactor.announce(ctx, report);
		});
		pi.on("session_compact_failed", ({ aborted, errorMessage: reason = "it was interrupted" }) => {
			const usage = this.#answered?.written?.usage;
			if (usage) pi.appendUsage({ kind: "compaction", provider: "pi-bellows", model: "summary", usage });
			if (!this.#declined && !this.#prepared)
				bus.emit(compactionFailed, { outcome: aborted ? "cancelled" : "failed", reason });
			this.#answered = undefined;
			this.#declined = false;
		});
	}

	async #reduce(event: SessionBeforeCompactEvent, ctx: ExtensionContext): Promise<Reduction | undefined> {
		const { gauge, engines } = this.#compactor;
		const { reason, signal, customInstructions: focus } = event;
		const reading = gauge.read(ctx);
		const { context, policy } = reading;
		const { limit } = policy;
		if (reason === "overflow" && failedForAnotherReason(reading)) return undefined;
		if (reason !== "threshold") {
			const chosen = reason === "manual" ? engines.manual(focus) : engines.automatic(limit);
			return this.#compactor.reduce(ctx, reading, {
				reason,
				engines: chosen,
				focus,
				limit,
				signal,
				foldOnly: true,
				force: true,
			});
		}
		// No edit can be committed here. The request that follows gets the whole plan at once.
		if (planReduction(context, policy, { limit }).shortenings.length > 0) return undefined;
		const requested = this.#compactor.requested(reading);
		const job = requested
			? { ...requested, reason: "manual" as const, engines: [] }
			: { reason: "limit" as const, engines: engines.automatic(limit) };
		return this.#compactor.reduce(ctx, reading, { ...job, limit, signal });
	}

	#resultOf({ written, firstKeptEntryId, report }: Reduction, ctx: ExtensionContext): CompactionResult {
		// Pi needs an entry to keep, even if no message is.
		if (!firstKeptEntryId) this.#compactor.host.store(pendingEntry, {});
		return {
			summary: written?.summary ?? "",
			firstKeptEntryId: firstKeptEntryId ?? ctx.sessionManager.getLeafId() ?? "",
			tokensBefore: report?.tokensBefore ?? 0,
			details: written?.details,
			usage: written?.usage,
		};
	}

	/** The digest that `compactNow` would commit. */
	async preview(ctx: ExtensionContext, focus?: string): Promise<Reduction | undefined> {
		const reading = this.#compactor.gauge.read(ctx);
		const order = { reason: "manual" as const, engines: [], focus, limit: reading.policy.limit, foldOnly: true };
		const reduction = await this.#compactor.reduce(ctx, reading, order);
		return reduction?.written && reduction;
	}

	async compactNow(ctx: ExtensionContext, focus?: string): Promise<CompactNowResult> {
		const reduction = await this.preview(ctx, focus);
		if (!reduction?.report) return { outcome: "nothing" };
		const { report } = reduction;
		const defer = (): CompactNowResult => {
			this.#compactor.host.store(pendingEntry, { requested: true, focus });
			return { outcome: "deferred", report };
		};
		if (!ctx.model || piWouldRefuse(this.#compactor.gauge.read(ctx))) return defer();
		this.#prepared = reduction;
		try {
			const { summary } = await new Promise<CompactionResult>((onComplete, onError) =>
				ctx.compact({ onComplete, onError }),
			);
			const ours = summary === reduction.written?.summary;
			return ours
				? { outcome: "done", report }
				: { outcome: "failed", reason: "another extension wrote the compaction" };
		} catch (error) {
			const reason = errorMessage(error);
			return /^(Nothing to compact|Already compacted)/.test(reason) ? defer() : { outcome: "failed", reason };
		} finally {
			this.#prepared = undefined;
		}
	}
}
