import type { SessionEntry } from "@earendil-works/pi-coding-agent";
import { needsOf, scoreSummary } from "@pi-bellows/compaction-core/hindsight";
import { addRequestCost, addSideCost } from "./bill.ts";
import { promptTokens } from "./models.ts";
import { countRequest, hindsightOf, isScored, noOutcome, type Outcome } from "./outcome.ts";

/** What really happened on a branch, by its own entries. */
export function recordedOutcome(branch: SessionEntry[]): Outcome {
	const outcome = noOutcome();
	for (const entry of branch) {
		if (entry.type === "message" && entry.message.role === "assistant" && promptTokens(entry.message) > 0) {
			countRequest(outcome, promptTokens(entry.message));
			addRequestCost(outcome.cost, entry.message.usage.cost ?? {});
		} else if (entry.type === "compaction" || (entry.type === "usage" && entry.kind === "notes")) {
			addSideCost(outcome.cost, "summaries", entry.usage?.cost?.total || 0);
		} else if (entry.type === "usage" && entry.kind === "cache_warm") {
			addSideCost(outcome.cost, "cachedInput", entry.usage?.cost?.total || 0);
		}
	}
	const compactions = branch.filter((entry) => entry.type === "compaction");
	const scores = compactions
		.filter((_, index) => isScored(index, compactions.length))
		.map((compaction) => {
			const end = branch.indexOf(compaction);
			const firstKept = branch.findIndex(({ id }) => id === compaction.firstKeptEntryId);
			const cut = firstKept < 0 ? end : Math.min(firstKept, end);
			const needs = needsOf({ entries: branch.slice(0, cut), kept: branch.slice(cut, end), later: branch.slice(end) });
			return scoreSummary(compaction.summary, needs);
		});
	return { ...outcome, compactions: compactions.length, hindsight: hindsightOf(scores) };
}
