import { type ExtensionContext, SettingsManager } from "@earendil-works/pi-coding-agent";
import { type ContextStatus, contextStatus, notesStatus } from "@pi-bellows/contracts";
import type { Host } from "@pi-bellows/extension-kit";
import type { BranchIndex } from "./branch-index.ts";
import type { ContextFacts } from "./snapshot.ts";

type Measure = Pick<ContextStatus, "tokens" | "window" | "limit" | "state">;

/** The context against Pi's own threshold, which is the limit where no compactor is loaded. */
function measureAlone({ pi }: Host, ctx: ExtensionContext, { tally, lastReply }: BranchIndex): Measure {
	const { tokens } = tally;
	// A virtual model has the window of the one that it last routed to.
	const routed =
		ctx.model?.api === "pi-virtual" && lastReply && ctx.modelRegistry.find(lastReply.provider, lastReply.model);
	const model = routed || ctx.model;
	const window = model?.contextWindow ?? 0;
	const { compaction } = pi.getSettings();
	const { enabled, reserveTokens } = SettingsManager.inMemory({ compaction }).getCompactionSettings(ctx.model);
	if (!enabled || window <= reserveTokens) return { tokens, window, state: "disabled" };
	return { tokens, window, state: "armed", limit: { source: "Pi's threshold", tokens: window - reserveTokens } };
}

export function contextFacts(host: Host, ctx: ExtensionContext, index: BranchIndex): ContextFacts {
	const { tally, trend, lastCompaction, cacheHitRate, cost } = index;
	const { tokens, window, limit, state } = host.bus.ask(contextStatus, { ctx })[0] ?? measureAlone(host, ctx, index);
	return {
		tokens,
		limit: limit?.tokens ?? window,
		source: limit?.source,
		configured: limit?.configured,
		state,
		fill: tally.fillOf(tokens),
		trend,
		lastCompaction,
		notes: host.bus.ask(notesStatus, {})[0]?.state ?? "off",
		cacheHitRate,
		cost,
	};
}
