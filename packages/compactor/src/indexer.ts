import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { warm } from "@pi-bellows/compaction-core";
import type { Compactor } from "./compactor.ts";

const SLICE_MILLISECONDS = 4;
/** After so long without a message, Pi is waiting for a model, a tool or the user. */
const QUIET_MILLISECONDS = 100;

/** Analyses entries while Pi waits, so that a compaction finds the work done. */
export function indexInBackground({ host, gauge }: Compactor, ctx: ExtensionContext): void {
	let branch: readonly unknown[] | undefined;
	let indexed = 0;
	let timer: NodeJS.Timeout | undefined;

	const schedule = (milliseconds: number) => {
		clearTimeout(timer);
		timer = setTimeout(indexSlice, milliseconds).unref();
	};
	const indexSlice = () => {
		try {
			const context = gauge.context(ctx);
			if (context.branch !== branch) [branch, indexed] = [context.branch, 0];
			const deadline = performance.now() + SLICE_MILLISECONDS;
			while (indexed < context.branch.length && performance.now() < deadline)
				warm(context.branch.slice(indexed, ++indexed));
			if (indexed < context.branch.length) schedule(0);
		} catch {
			// Thrown from a timer, it would end Pi. The compaction does this work again, and reports what fails.
		}
	};

	schedule(QUIET_MILLISECONDS);
	host.pi.on("message_end", () => schedule(QUIET_MILLISECONDS));
	host.signal.addEventListener("abort", () => clearTimeout(timer));
}
