import { formatCount, formatTokens } from "@pi-bellows/extension-kit/text";
import type { Configuration } from "./configuration.ts";
import { COLUMNS, combineOutcomes, type Outcome, type Outcomes, SCORED_CUTS } from "./outcome.ts";
import type { ModelUse, SessionReport } from "./session.ts";
import { SUITE_TOKENS } from "./suite.ts";
import { SUMMARY_TOKENS } from "./summary.ts";

export interface Report {
	total: Outcomes;
	sessions: SessionReport[];
	models: ModelUse[];
	assumptions: string[];
}

const NONE = "–";

export const formatDollars = (dollars: number): string =>
	dollars.toLocaleString("en-US", { style: "currency", currency: "USD" });

/** `-12%`, or nothing if there is no base. */
export function formatChange(value: number, base: number): string {
	const format = { style: "percent", signDisplay: "exceptZero" } as const;
	return base > 0 ? (value / base - 1).toLocaleString("en-US", format) : "";
}

export const formatRecall = ({ hindsight }: Outcome): string =>
	hindsight?.calls ? `${Math.round(hindsight.recall * 100)}%` : NONE;

/** The figures side by side, under a row of headings. */
export function comparisonOf(outcomes: Outcomes): string[][] {
	const { recorded, stock, bellows } = outcomes;
	const all = [recorded, stock, bellows];
	const row = (label: string, figure: (outcome: Outcome) => number, format: (value: number) => string) => [
		label,
		...all.map((outcome) => format(figure(outcome))),
		formatChange(figure(bellows), figure(stock)),
	];
	const plain = (label: string, text: (outcome: Outcome) => string) => [label, ...all.map(text), ""];
	return [
		["", ...Object.values(COLUMNS), "Against stock"],
		plain("Compactions", ({ compactions }) => String(compactions)),
		...(stock.overWindow + bellows.overWindow > 0
			? [plain("Requests over the window", (one) => (one === recorded ? NONE : String(one.overWindow)))]
			: []),
		row("Peak context", ({ peakTokens }) => peakTokens, formatTokens),
		row("Mean context", ({ meanTokens }) => meanTokens, formatTokens),
		row("Bill", ({ cost }) => cost.total, formatDollars),
		plain("· new input", ({ cost }) => formatDollars(cost.newInput)),
		plain("· cached input", ({ cost }) => formatDollars(cost.cachedInput)),
		plain("· output", ({ cost }) => formatDollars(cost.output)),
		plain("· summaries and notes", ({ cost }) => formatDollars(cost.summaries)),
		plain("Hindsight recall", formatRecall),
		plain("· tool calls scored", ({ hindsight }) => String(hindsight?.calls || NONE)),
	];
}

export const describeScope = ({ sessions, total }: Report): string =>
	`${formatCount(sessions.length, "session")}, ${formatCount(total.stock.requests, "request")}`;

export function describeModel({ name, window, limit, isListed, isPriced, caches }: ModelUse): string {
	const facts = [
		`${formatTokens(window)} window`,
		limit ? `pi-bellows compacts at ${formatTokens(limit.tokens)} (${limit.source})` : "automatic compaction is off",
		!isListed && "not listed by Pi",
		!isPriced && "no price",
		!caches && "no caching",
	];
	return `${name}: ${facts.filter(Boolean).join(", ")}`;
}

function assumptionsOf(models: ModelUse[], { writesNotes, warming }: Configuration): string[] {
	return [
		"The agent takes the same steps under every policy, on each session's current branch. It never recalls or reads again what a compaction dropped.",
		"Message sizes follow the recorded usage, and are estimated where there is none.",
		`Prices are Pi's. The cache holds the last prompt until a compaction, or a pause past the model's cache lifetime. Misses from other causes show only under Recorded. Pi's cache warming is "${warming}".`,
		`A summary${writesNotes ? " or a set of notes" : ""} is one uncached request that writes ${formatTokens(SUMMARY_TOKENS)} tokens. pi-bellows adds ${formatTokens(SUITE_TOKENS)} tokens to every request. Jev and RTK are not replayed.`,
		`Hindsight recall is the share of names that the next 40 replies' tool calls took from the compacted span, and that its replacement still shows, over up to about ${SCORED_CUTS} compactions a session. No model runs, so stock Pi has none and notes count as empty. Recorded scores the session's own summaries, at their own cuts.`,
		models.some(({ isListed }) => !isListed) &&
			"A model that Pi does not list is priced from its recorded costs. Its window is the least of 200k, 400k, 1M and 2M that holds its requests; --window sets another.",
		models.some(({ isPriced }) => !isPriced) &&
			"A model with no price adds nothing to the bill. --model prices it as another.",
	].filter((assumption) => assumption !== false);
}

export function reportOf(sessions: SessionReport[], configuration: Configuration): Report {
	const combined = (column: keyof Outcomes) => combineOutcomes(sessions.map((session) => session[column]));
	const uses = sessions.flatMap((session) => session.models);
	const models = [...new Map(uses.map((use) => [describeModel(use), use])).values()];
	return {
		total: { recorded: combined("recorded"), stock: combined("stock"), bellows: combined("bellows") },
		sessions,
		models,
		assumptions: assumptionsOf(models, configuration),
	};
}

/** Orders sessions by the tokens that stock Pi sends for them, the most first. */
export const largestFirst = ({ stock: a }: SessionReport, { stock: b }: SessionReport): number =>
	b.requests * b.meanTokens - a.requests * a.meanTokens;

/** One row for each session, under a row of headings. A pair of figures is stock Pi's, then that of pi-bellows. */
export function sessionRows(sessions: SessionReport[]): string[][] {
	const rows = sessions.map(({ title, path, stock, bellows }) => {
		const pair = (text: (outcome: Outcome) => string) => `${text(stock)} → ${text(bellows)}`;
		return [
			String(stock.requests),
			pair(({ compactions }) => String(compactions)),
			pair(({ meanTokens }) => formatTokens(meanTokens)),
			pair(({ cost }) => formatDollars(cost.total)),
			formatRecall(bellows),
			title || path,
		];
	});
	return [["Requests", "Compactions", "Mean context", "Bill", "Recall", "Session"], ...rows];
}
