import { matchesKey } from "@earendil-works/pi-tui";
import { isDueWhenSettled } from "@pi-bellows/compaction-core";
import { atBoundary } from "@pi-bellows/extension-kit";
import type { Commits } from "./commits.ts";
import type { Compactor } from "./compactor.ts";
import type { Reading } from "./gauge.ts";
import type { RunHooks } from "./run-hooks.ts";

const isDue = ({ policy, measure }: Reading): boolean => isDueWhenSettled(policy, measure);

/** Compacts a finishing run, for a limit that asks for that. */
export function compactWhenSettled(compactor: Compactor, commits: Commits, run: RunHooks): void {
	const { host, gauge, engines } = compactor;
	const atSettle = atBoundary(host.pi, "agent_before_settle", async (event, ctx) => {
		atSettle(false);
		const reading = gauge.read(ctx);
		if (event.outcome !== "completed" || !isDue(reading)) return undefined;
		// Pi gives this hook no signal, so Escape has to be heard directly.
		const escaped = new AbortController();
		const stopListening = ctx.ui.onTerminalInput((data) => void (matchesKey(data, "escape") && escaped.abort()));
		const { limit } = reading.policy;
		const order = { reason: "limit", engines: engines.automatic(limit), limit, signal: escaped.signal } as const;
		const reduction = await compactor.reduce(ctx, reading, order).finally(stopListening);
		return reduction && { entries: commits.offer(ctx, reduction) };
	});
	host.pi.on("agent_end", (_event, ctx) => atSettle(run.isNearLimit && isDue(gauge.read(ctx))));
}
