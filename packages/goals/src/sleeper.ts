import type { ExtensionContext } from "@earendil-works/pi-coding-agent";

export interface Sleep {
	/** It ends after this long, whatever else happens. */
	milliseconds?: number;
	/** It ends as soon as this holds. Asked at each `poke`. */
	until?(): boolean;
	wake(): void;
}

// Pi has no event for the end of every kind of compaction or branch summary.
const BUSY_RETRY_MILLISECONDS = 100;

/** One sleep at a time, which ends only while Pi is idle. */
export class Sleeper {
	readonly #ctx: ExtensionContext;
	#current: (Sleep & { due: boolean; timers: NodeJS.Timeout[]; over: PromiseWithResolvers<void> }) | undefined;

	constructor(ctx: ExtensionContext, signal: AbortSignal) {
		this.#ctx = ctx;
		signal.addEventListener("abort", () => this.cancel());
	}

	/** Resolves when the sleep ends, or is `undefined` without one. */
	get over(): Promise<void> | undefined {
		return this.#current?.over.promise;
	}

	start(sleep: Sleep): void {
		this.cancel();
		const current = { ...sleep, due: false, timers: [] as NodeJS.Timeout[], over: Promise.withResolvers<void>() };
		this.#current = current;
		if (sleep.milliseconds !== undefined) {
			current.timers[0] = setTimeout(() => {
				current.due = true;
				this.poke();
			}, sleep.milliseconds);
		}
		this.poke();
	}

	poke(delay = 0): void {
		const current = this.#current;
		if (!current) return;
		clearTimeout(current.timers[1]);
		current.timers[1] = setTimeout(() => {
			if (!current.due && !current.until?.()) return;
			if (!this.#ctx.isIdle()) return this.poke(BUSY_RETRY_MILLISECONDS);
			this.cancel();
			current.wake();
		}, delay);
	}

	cancel(): void {
		for (const timer of this.#current?.timers ?? []) clearTimeout(timer);
		this.#current?.over.resolve();
		this.#current = undefined;
	}
}
