import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { notesFrom } from "@pi-bellows/compaction-core";
import {
	type CompactionReport,
	type ContextStatus,
	compacted,
	compactionFailed,
	pendingEntry,
} from "@pi-bellows/contracts";
import type { Host } from "@pi-bellows/extension-kit";
import { DIGEST, Engines } from "./engines.ts";
import { Gauge, type Reading } from "./gauge.ts";
import { describeReport } from "./notice.ts";
import { type Order, type Reduction, reduce } from "./reduction.ts";

/** The state that all of the compactor's hooks share. */
export class Compactor {
	readonly host: Host;
	readonly gauge: Gauge;
	readonly engines: Engines;
	#compacting = false;

	constructor(host: Host) {
		this.host = host;
		this.gauge = new Gauge(host);
		this.engines = new Engines(host);
	}

	/** The digest that the user asked for, and that has had to wait for a request. */
	requested({ context }: Reading): { focus?: string } | undefined {
		const pending = context.pending && this.host.read(pendingEntry, context.pending);
		return pending?.requested ? pending : undefined;
	}

	/** Makes a reduction. Returns nothing if none is worth making, or if it was cancelled. */
	async reduce(
		ctx: ExtensionContext,
		reading: Reading,
		order: Omit<Order, "signal"> & { signal?: AbortSignal },
	): Promise<Reduction | undefined> {
		const signal = AbortSignal.any([this.host.signal, order.signal ?? this.host.signal]);
		if (signal.aborted) return undefined;
		this.#compacting = true;
		try {
			return await reduce(ctx, reading, this.engines, { ...order, signal });
		} catch (error) {
			if (!signal.aborted) throw error;
			if (!this.host.signal.aborted) {
				this.host.bus.emit(compactionFailed, { outcome: "cancelled", reason: "it was interrupted" });
			}
			return undefined;
		} finally {
			this.#compacting = false;
		}
	}

	/** Says that a compaction is on the branch. The terminal UI already shows its notice entry. */
	announce(ctx: ExtensionContext, report: CompactionReport): void {
		const needsAttention = report.shortened.length > 0 || report.skipped.length > 0;
		if (ctx.mode === "rpc" || (ctx.mode !== "tui" && (needsAttention || report.reason === "manual"))) {
			this.host.notify(describeReport(report), needsAttention ? "warning" : "info");
		}
		this.host.bus.emit(compacted, report);
	}

	warnOfOverride(): void {
		this.host.warnOnce(
			"Another extension overrode a compaction of pi-bellows. Keep one compaction extension: `pi config` turns the other off.",
		);
	}

	status(ctx: ExtensionContext): ContextStatus {
		const { policy, measure, window } = this.gauge.read(ctx);
		const { automatic, limit } = policy;
		const suspended = [...this.engines.suspended];
		const idleState = automatic ? (suspended.length > 0 ? "suspended" : "armed") : "disabled";
		return {
			tokens: measure.tokens,
			window,
			limit: automatic ? limit : undefined,
			notesFrom: notesFrom(policy),
			engine: this.engines.automatic(limit)[0]?.name ?? DIGEST,
			state: this.#compacting ? "compacting" : idleState,
			suspended,
		};
	}
}
