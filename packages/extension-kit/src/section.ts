import { type SectionOffer, sectionOffers } from "@pi-bellows/contracts";
import type { Host } from "./host.ts";

/** Has every compaction carry some live state: in the compactor's text, or else in a hidden message after it. */
export function carrySection({ pi, bus }: Host, section: () => SectionOffer | undefined): void {
	bus.answer(sectionOffers, section);

	pi.on("session_compact", ({ compactionEntry, willRetry }, ctx) => {
		const carried = (compactionEntry.details as { bellows?: unknown } | undefined)?.bellows;
		const live = carried ? undefined : section();
		if (!live) return;
		const betweenTurns = ctx.signal !== undefined;
		// Only steering reaches a request that is already due. At any other time it would cause one.
		pi.sendMessage(
			{ customType: "pi-bellows:section", content: `## ${live.title}\n${live.text}`, display: false },
			betweenTurns || willRetry ? { deliverAs: "steer" } : { triggerTurn: false },
		);
	});
}
