import {
	choosePolicy,
	DEFAULT_DIGEST_BYTES,
	digest,
	estimateTextTokens,
	isDueInRun,
	isDueWhenSettled,
	isNearLimit,
	type Limit,
	MAX_BYTES_PER_TOKEN,
	measureContext,
	type Notes,
	OWN_EDITS_TYPE,
	type Plan,
	type Policy,
	planReduction,
	prune,
	replacementsOf,
	type Span,
	summaryInputTokens,
	worthTestOf,
} from "@pi-bellows/compaction-core";
import { type HindsightScore, needsOf, scoreSummary } from "@pi-bellows/compaction-core/hindsight";
import type { Configuration } from "./configuration.ts";
import type { ReplayModel } from "./models.ts";
import type { Compactor, Draft, Run } from "./run.ts";
import { inputMeter, SUMMARY_PROMPT_TOKENS, SUMMARY_TOKENS, standIn } from "./summary.ts";
import type { Request } from "./trace.ts";

/** What the suite's tools add to a request. */
export const SUITE_TOKENS = 730;

const notesInput = inputMeter((message) => prune([{ id: "", message }], { maxTokens: Number.MAX_SAFE_INTEGER }));

function editsOf(plan: Plan): Draft[] {
	const edits = replacementsOf(plan).map((edit) => ({ type: "context_edit" as const, ...edit }));
	const data = { targetIds: edits.map(({ targetId }) => targetId) };
	return edits.length > 0 ? [{ type: "custom", customType: OWN_EDITS_TYPE, data }, ...edits] : [];
}

interface SuiteOptions {
	/** Whether the digest of a run's nth compaction is really written and scored. */
	isWritten?(index: number): boolean;
	/** The share of its budget that a digest is taken to use, until one is written. */
	digestShare?: number;
}

/** The suite's limits, plan and digest, with notes of the usual size. */
export class SuiteCompactor implements Compactor {
	readonly addedTokens = SUITE_TOKENS;
	readonly scores: HindsightScore[] = [];
	readonly policies = new Map<ReplayModel, Policy>();
	digestShare: number;
	readonly #configuration: Configuration;
	readonly #isWritten: SuiteOptions["isWritten"];
	#notes: Notes | undefined;
	/** How many of the trace's entries the notes cover. */
	#noted = 0;
	#hasFreshNotes = false;

	constructor(configuration: Configuration, { isWritten, digestShare = 1 }: SuiteOptions = {}) {
		this.#configuration = configuration;
		this.#isWritten = isWritten;
		this.digestShare = digestShare;
	}

	#policy({ preambleTokens, trace }: Run, model: ReplayModel): Policy {
		const policy =
			this.policies.get(model) ??
			choosePolicy({
				offers: this.#configuration.limitsOf(model),
				settings: this.#configuration.compactionOf(model),
				caps: { window: model.contextWindow },
				preambleTokens,
				scale: trace.scale,
			});
		this.policies.set(model, policy);
		return policy;
	}

	beforeRequest(run: Run, { model }: Request): void {
		const policy = this.#policy(run, model);
		if (isDueInRun(policy, measureContext(run.context, policy))) this.#compact(run, policy, policy.runLimit);
		const isNear = isNearLimit(policy, measureContext(run.context, policy).tokens);
		if (isNear && this.#configuration.writesNotes && !this.#hasFreshNotes) this.#writeNotes(run, model);
	}

	whenSettled(run: Run, { model }: Request): void {
		const policy = this.#policy(run, model);
		if (isDueWhenSettled(policy, measureContext(run.context, policy))) this.#compact(run, policy, policy.limit);
	}

	#writeNotes({ trace, position, bill }: Run, sessionModel: ReplayModel): void {
		const model = this.#configuration.summaryModel ?? sessionModel;
		const entries = trace.entries.slice(this.#noted, position);
		const shown = Math.min(notesInput(entries.map(({ message }) => message)), summaryInputTokens(model.contextWindow));
		const input = SUMMARY_PROMPT_TOKENS + (this.#notes ? SUMMARY_TOKENS : 0) + shown;
		bill.summary(model, input * trace.scale, SUMMARY_TOKENS * trace.scale);
		this.#notes = { text: standIn(SUMMARY_TOKENS), throughId: entries.at(-1)?.id ?? "" };
		this.#noted = position;
		this.#hasFreshNotes = true;
	}

	#digest({ entries, kept, digestTokens }: Span, isWritten: boolean): string {
		const budget = Math.min(digestTokens, DEFAULT_DIGEST_BYTES / MAX_BYTES_PER_TOKEN);
		if (!isWritten) return standIn(budget * this.digestShare);
		const { text } = digest(entries, { maxTokens: digestTokens, kept, notes: this.#notes });
		this.digestShare = estimateTextTokens(text) / budget;
		return text;
	}

	#compact(run: Run, policy: Policy, limit: Limit): void {
		const { context, trace } = run;
		const isWorthwhile = worthTestOf(context, policy);
		const plan = planReduction(context, policy, { limit });
		const { span, tail, keptTokens } = plan;
		// The size alone decides, so that a compaction that is put off again and again writes no digest each time.
		if (!isWorthwhile(keptTokens + (span ? estimateTextTokens(this.#digest(span, false)) : 0))) return;

		const drafts = editsOf(plan);
		if (span) {
			const isWritten = this.#isWritten?.(run.outcome.compactions) ?? false;
			const summary = this.#digest(span, isWritten);
			if (isWritten)
				this.scores.push(scoreSummary(summary, needsOf({ ...span, later: trace.entries.slice(run.position) })));
			drafts.push({ type: "compaction", summary, firstKeptEntryId: tail[0]?.id, details: { bellows: {} } });
			this.#hasFreshNotes = false;
		}
		if (drafts.length > 0) run.rewrite(drafts);
	}
}
