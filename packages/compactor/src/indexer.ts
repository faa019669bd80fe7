import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { clearCaches, isNearLimit, warm } from "@pi-bellows/compaction-core";
import { compacted } from "@pi-bellows/contracts";
import type { Compactor } from "./compactor.ts";

const SLICE_MILLISECONDS = 4;
/** After so long without a message, Pi is waiting for a model, a tool or the user. */
const QUIET_MILLISECONDS = 100;

/**
 * Analyses entries while Pi waits, so that a compaction finds the work done. The index would grow with the session, so
 * each compaction frees it, and the older part is built again once the next one is near.
 */
export function indexInBackground({ host, gauge }: Compactor, ctx: ExtensionContext): void {
	let branch: readonly unknown[] | undefined;
	let next = 0;
	/** The entries before this lost their index at the last compaction. */
	let released = 0;
	let isRebuilding = false;
	let timer: NodeJS.Timeout | undefined;

	const schedule = (milliseconds: number) => {
		clearTimeout(timer);
		timer = setTimeout(indexSlice, milliseconds).unref();
	};
	const isCompactionNear = () => {
		const { measure, policy } = gauge.read(ctx);
		return isNearLimit(policy, measure.tokens);
	};
	const indexSlice = () => {
		try {
			const context = gauge.context(ctx);
			if (context.branch !== branch) [branch, next, released] = [context.branch, 0, 0];
			if (released > 0 && !isRebuilding && isCompactionNear()) [next, isRebuilding] = [0, true];
			const deadline = performance.now() + SLICE_MILLISECONDS;
			while (next < context.branch.length && performance.now() < deadline) {
				// A search index of the older part would be freed again before it was likely to be used.
				warm(context.branch.slice(next, next + 1), { search: next >= released });
				next++;
			}
			if (next < context.branch.length) schedule(0);
		} catch {
			// Thrown from a timer, it would end Pi. The compaction does this work again, and reports what fails.
		}
	};
	const release = () => {
		clearCaches();
		branch = gauge.context(ctx).branch;
		[next, released, isRebuilding] = [branch.length, branch.length, false];
	};

	schedule(QUIET_MILLISECONDS);
	host.pi.on("message_end", () => schedule(QUIET_MILLISECONDS));
	host.bus.on(compacted, release);
	host.signal.addEventListener("abort", () => clearTimeout(timer));
}
