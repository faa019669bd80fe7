import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { compactor } from "@pi-bellows/compactor";
import { compacted, contextStatus, limitOffers } from "@pi-bellows/contracts";
import { definePart, formatTokens, type Host, plainLine } from "@pi-bellows/extension-kit";
import { EFFECTIVE_WINDOW, earlyLimit } from "./rule.ts";

/** `early 352k/400k (88%)`, and the limit that wins if that is another. */
function footerSlot({ bus }: Host, ctx: ExtensionContext): string | undefined {
	const own = ctx.model && earlyLimit(ctx.model);
	const [status] = own ? bus.ask(contextStatus, { ctx }) : [];
	if (!own || !status) return undefined;
	const { tokens, limit } = status;
	const usage = `early ${formatTokens(tokens)}/${formatTokens(EFFECTIVE_WINDOW)} (${Math.round((100 * tokens) / EFFECTIVE_WINDOW)}%)`;
	if (!limit) return `${usage} · off`;
	return limit.source === own.source ? usage : `${usage} · ${plainLine(limit.source)} at ${formatTokens(limit.tokens)}`;
}

const part = definePart({
	id: "early-trigger",
	needs: [compactor],
	start(host, ctx) {
		const { pi, bus } = host;
		bus.answer(limitOffers, ({ model }) => earlyLimit(model));
		if (!ctx.hasUI) return;

		let shown: string | undefined;
		const refresh = () => {
			const slot = footerSlot(host, ctx);
			if (slot !== shown) ctx.ui.setStatus("early-compact", slot);
			shown = slot;
		};
		// This comes after every part has started, so that all limits are on offer.
		pi.on("resources_discover", refresh);
		pi.on("model_select", refresh);
		pi.on("turn_start", refresh);
		pi.on("agent_settled", refresh);
		pi.on("session_tree", refresh);
		pi.on("session_compact", refresh);
		bus.on(compacted, refresh);
	},
});

export default part.standalone;
export const bundled = part.bundled;
