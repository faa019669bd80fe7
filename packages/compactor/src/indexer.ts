import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { warm } from "@pi-bellows/compaction-core";
import type { Compactor } from "./compactor.ts";

const SLICE_MILLISECONDS = 4;
const PAUSE_MILLISECONDS = 30;

/** Analyses entries while Pi waits for the model or the user, so that a compaction finds the work done. */
export function indexInBackground({ host, gauge }: Compactor): void {
	let branch: readonly unknown[] | undefined;
	let indexed = 0;
	let timer: NodeJS.Timeout | undefined;

	const schedule = (ctx: ExtensionContext) => {
		timer ??= setTimeout(() => indexSlice(ctx), PAUSE_MILLISECONDS).unref();
	};
	const indexSlice = (ctx: ExtensionContext) => {
		timer = undefined;
		try {
			const context = gauge.context(ctx);
			if (context.branch !== branch) [branch, indexed] = [context.branch, 0];
			const deadline = performance.now() + SLICE_MILLISECONDS;
			while (indexed < context.branch.length && performance.now() < deadline)
				warm(context.branch.slice(indexed, ++indexed));
			if (indexed < context.branch.length) schedule(ctx);
		} catch {
			// Thrown from a timer, it would end Pi. The compaction does this work again, and reports what fails.
		}
	};

	host.pi.on("message_start", (_event, ctx) => schedule(ctx));
	host.signal.addEventListener("abort", () => clearTimeout(timer));
}
