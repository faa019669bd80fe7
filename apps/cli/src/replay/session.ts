import { headOf, redact, textOf } from "@pi-bellows/compaction-core";
import { plainLine } from "@pi-bellows/extension-kit/text";
import type { Session } from "../sessions/read.ts";
import { type Configuration, fixedLimit } from "./configuration.ts";
import { nameOf } from "./models.ts";
import { hindsightOf, isScored, type Outcomes } from "./outcome.ts";
import { recordedOutcome } from "./recorded.ts";
import { type Compactor, type Fill, Run } from "./run.ts";
import { stockCompactor } from "./stock.ts";
import { SuiteCompactor } from "./suite.ts";
import { traceOf } from "./trace.ts";

export interface ModelUse {
	name: string;
	window: number;
	isListed: boolean;
	isPriced: boolean;
	caches: boolean;
	/** The limit of pi-bellows that wins. Absent if automatic compaction is off. */
	limit?: { tokens: number; source: string };
}

/** The figures of one session. It holds nothing of the session but its title, so that thousands can be kept. */
export interface SessionReport extends Outcomes {
	path: string;
	title: string;
	models: ModelUse[];
	/** The bill of pi-bellows at each of the limits asked for. */
	costByLimit: number[];
}

export type Timelines = Record<"stock" | "bellows", Fill[]>;

const TITLE_BYTES = 100;
const GREETING_LENGTH = 15;

function titleOf({ branch }: Session): string {
	const name = branch.findLast((entry) => entry.type === "session_info")?.name;
	const prompts = branch.flatMap((entry) =>
		entry.type === "message" && entry.message.role === "user" ? textOf(entry.message) : [],
	);
	const opening = prompts.find(({ length }) => length > GREETING_LENGTH) ?? prompts[0];
	const title = plainLine(redact(String(name || opening || "")));
	const head = headOf(title, TITLE_BYTES);
	return head.length < title.length ? `${head}…` : head;
}

/**
 * Replays one session under both policies.
 *
 * @param limits Further limits to price pi-bellows at, in rising order.
 * @param advance Told the share of the work that is done.
 */
export function replaySession(
	session: Session,
	configuration: Configuration,
	limits: readonly number[],
	advance: (share: number) => void,
): { report: SessionReport; timelines: Timelines } {
	const trace = traceOf(session.branch, configuration.models);
	const pass = (compactor: Compactor) => new Run(trace, compactor, configuration.warming);
	const recorded = recordedOutcome(session.branch);
	const stock = pass(stockCompactor(configuration));

	// A quick pass counts the compactions, so that the scored ones can be spread over them.
	let suite = new SuiteCompactor(configuration);
	let bellows = pass(suite);
	const { compactions } = bellows.outcome;
	if (compactions > 0) {
		const isWritten = (index: number): boolean => {
			advance(Math.min(1, index / compactions));
			return isScored(index, compactions);
		};
		suite = new SuiteCompactor(configuration, { isWritten });
		bellows = pass(suite);
	}

	let unreached: number | undefined;
	const costByLimit = limits.map((tokens) => {
		if (unreached !== undefined) return unreached;
		const { digestShare } = suite;
		const { outcome } = pass(
			new SuiteCompactor({ ...configuration, limitsOf: fixedLimit({ tokens }) }, { digestShare }),
		);
		if (outcome.compactions === 0 && outcome.cost.summaries === 0) unreached = outcome.cost.total;
		return outcome.cost.total;
	});

	const models = [...suite.policies].map(([model, { automatic, limit }]) => ({
		name: nameOf(model),
		window: model.contextWindow,
		isListed: model.isListed,
		isPriced: model.cost.input + model.cost.output > 0,
		caches: model.caches,
		limit: automatic ? { tokens: limit.tokens, source: limit.source } : undefined,
	}));
	const outcomes = {
		recorded,
		stock: stock.outcome,
		bellows: { ...bellows.outcome, hindsight: hindsightOf(suite.scores) },
	};
	return {
		report: { path: session.path, title: titleOf(session), models, ...outcomes, costByLimit },
		timelines: { stock: stock.timeline, bellows: bellows.timeline },
	};
}
