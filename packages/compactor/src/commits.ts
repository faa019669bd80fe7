import type { ExtensionContext, SessionBoundaryDraft } from "@earendil-works/pi-coding-agent";
import type { Compactor } from "./compactor.ts";
import { draftsOf, type Reduction } from "./reduction.ts";

interface Offer {
	reduction: Reduction;
	/** The data of one of its entries, by which they are found on the branch. */
	mark: unknown;
	/** The length of the branch when it was made. */
	from: number;
	onDropped?: () => void;
}

/** Hands reductions to Pi at a boundary, and announces each only once it is on the branch. */
export class Commits {
	readonly #compactor: Compactor;

	constructor(compactor: Compactor) {
		this.#compactor = compactor;
	}

	/** The entries to return from the boundary. */
	offer(ctx: ExtensionContext, reduction: Reduction, onDropped?: () => void): SessionBoundaryDraft[] {
		const drafts = draftsOf(reduction);
		const mark = drafts.find((draft) => draft.type === "custom")?.data;
		const offer = { reduction, mark, from: this.#compactor.gauge.context(ctx).branch.length, onDropped };
		const { pi } = this.#compactor.host;
		const look = (_event: unknown, later: ExtensionContext) => {
			for (const unsubscribe of subscriptions) unsubscribe();
			this.#confirm(later, offer);
		};
		const subscriptions = [pi.on("turn_start", look), pi.on("agent_end", look), pi.on("agent_settled", look)];
		return drafts;
	}

	/** A later handler that ignores `event.entries` drops ours without a word, so look. */
	#confirm(ctx: ExtensionContext, { reduction, mark, from, onDropped }: Offer): void {
		const { branch, compaction } = this.#compactor.gauge.context(ctx);
		const landed = branch.slice(from).some((entry) => entry.type === "custom" && entry.data === mark);
		if (!landed) onDropped?.();
		if (!landed || (reduction.written && compaction?.summary !== reduction.written.summary)) {
			this.#compactor.warnOfOverride();
		} else if (reduction.report) {
			this.#compactor.announce(ctx, reduction.report);
		}
	}
}
