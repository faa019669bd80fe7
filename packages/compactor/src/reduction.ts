import type { ExtensionContext, SessionBoundaryDraft } from "@earendil-works/pi-coding-agent";
import {
	byteLength,
	estimateTextTokens,
	type HistoryItem,
	measureEstimate,
	type Plan,
	type PlanOptions,
	planReduction,
	replacementsOf,
	worthTestOf,
} from "@pi-bellows/compaction-core";
import { type CompactionReport, draftEntry, noticeEntry, ownEditsEntry } from "@pi-bellows/contracts";
import type { Engines, Job, Written } from "./engines.ts";
import type { Reading } from "./gauge.ts";

/** A plan with its text written: everything needed to make a request smaller, and to record that. */
export interface Reduction {
	plan: Plan;
	written?: Written;
	/** Null if nothing is kept. */
	firstKeptEntryId: string | null;
	orphans: HistoryItem[];
	/** The estimate of the messages afterwards. */
	tokens: number;
	/** Absent if only orphans are removed, which changes nothing that the user could miss. */
	report?: CompactionReport;
}

export type Order = Job & PlanOptions;

/** Plans a reduction and writes its text. Returns nothing if none is worth making. */
export async function reduce(
	ctx: ExtensionContext,
	{ context, policy, measure }: Reading,
	engines: Engines,
	order: Order,
): Promise<Reduction | undefined> {
	const started = performance.now();
	const isWorthwhile = worthTestOf(context, policy, order.force);
	const orphans = [...context.orphans];

	let plan = planReduction(context, policy, order);
	// A digest is quick to write, and often takes less than its budget. Other engines are not asked in vain.
	const expected = plan.keptTokens + (order.engines.length > 0 ? (plan.span?.digestTokens ?? 0) : 0);
	let written = plan.span && isWorthwhile(expected) ? await engines.write(ctx, plan.span, order) : undefined;
	let tokens = plan.keptTokens + estimateTextTokens(written?.summary ?? "");
	const paidFor = written?.usage !== undefined;
	if ((plan.span && !written) || !(paidFor || isWorthwhile(tokens))) {
		[plan, written, tokens] = [
			{ tail: [...context.items], shortenings: [], keptTokens: 0 },
			undefined,
			context.size.tokens,
		];
	}

	const firstKeptEntryId = plan.tail[0]?.id ?? null;
	if (!written && plan.shortenings.length === 0) {
		return orphans.length > 0 ? { plan, firstKeptEntryId, orphans, tokens } : undefined;
	}
	const report: CompactionReport = {
		engine: written?.details.bellows.engine,
		reason: order.reason,
		source: order.reason === "limit" ? order.limit?.source : undefined,
		milliseconds: Math.round(performance.now() - started),
		messages: plan.span?.folded.length ?? 0,
		bytes: byteLength(written?.summary ?? ""),
		tokensBefore: measure.tokens,
		tokensAfter: measureEstimate(tokens, policy).tokens,
		shortened: plan.shortenings.map(({ id }) => id),
		skipped: written?.skipped ?? [],
	};
	return { plan, written, firstKeptEntryId, orphans, tokens, report };
}

/** The entries that record a reduction. Whichever of them reach the disk, the session is whole. */
export function draftsOf({ plan, written, firstKeptEntryId, orphans, report }: Reduction): SessionBoundaryDraft[] {
	const edits = [...orphans.map(({ id }) => ({ targetId: id, replacement: null })), ...replacementsOf(plan)];
	const drafts: SessionBoundaryDraft[] = [];
	if (edits.length > 0) drafts.push(draftEntry(ownEditsEntry, { targetIds: edits.map(({ targetId }) => targetId) }));
	for (const edit of edits) drafts.push({ type: "context_edit", ...edit });
	if (written) {
		const { summary, details, usage } = written;
		drafts.push({ type: "compaction", summary, firstKeptEntryId, details, usage });
	}
	if (report) drafts.push(draftEntry(noticeEntry, report));
	return drafts;
}
