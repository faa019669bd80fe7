import { budgetsOf, RECALL_TOOL, recall } from "@pi-bellows/compaction-core";
import { Type } from "typebox";
import type { Compactor } from "./compactor.ts";

const PAGE_BYTES = 16 * 1024;

export function addRecallTool({ host, gauge }: Compactor): void {
	host.addTool({
		name: RECALL_TOOL,
		label: "Recall",
		description: "Search this session's full history, compacted parts too, or open a reference exactly.",
		parameters: Type.Object({
			query: Type.Optional(Type.String({ description: "Words, names, paths or error text" })),
			ref: Type.Optional(Type.String({ description: "A reference from a digest, note or result" })),
		}),
		annotations: { readOnlyHint: true, openWorldHint: false },
		async execute(_id, { query, ref }, _signal, _onUpdate, ctx) {
			const { context, policy } = gauge.read(ctx);
			// On a small window, a page must not itself be shortened.
			const maxBytes = Math.min(PAGE_BYTES, Math.max(1500, 2 * budgetsOf(policy, policy.limit).tail));
			const { text, isError, images = [] } = recall(context.branch, { query, ref, maxBytes });
			if (isError) throw new Error(text);
			return { content: [{ type: "text", text }, ...images], details: undefined };
		},
	});
}
