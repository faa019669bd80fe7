import { formatTokens } from "@pi-bellows/extension-kit/text";
import { COLUMNS } from "../replay/outcome.ts";
import { formatChange, formatDollars, type Report } from "../replay/report.ts";
import { type Fill, KINDS, type Kind, totalOf } from "../replay/run.ts";
import type { SessionReport, Timelines } from "../replay/session.ts";
import { type Axis, chart, legend, type Point } from "./chart.ts";
import { html, type Markup } from "./markup.ts";

export const PLOTTED_LIMITS = [32, 48, 64, 80, 100, 120, 140, 160, 180, 200, 250, 300, 400, 600, 800].map(
	(k) => k * 1e3,
);

const POLICIES = ["stock", "bellows"] as const;
const BUCKETS = 240;
const WIDE: Point = [960, 280];
const HALF: Point = [470, 250];

type Sample = [request: number, fill: Fill];

/** At most two requests for each step along the axis: the largest and the smallest, so that no peak is lost. */
function thinned(timeline: Fill[]): Sample[] {
	const samples = timeline.map((fill, index): Sample => [index + 1, fill]);
	const buckets = Map.groupBy(samples, ([request]) => Math.floor((request * BUCKETS) / samples.length));
	return [...buckets.values()].flatMap((bucket) => {
		const bySize = bucket.toSorted((a, b) => totalOf(a[1]) - totalOf(b[1]));
		return bucket.filter((sample) => sample === bySize[0] || sample === bySize.at(-1));
	});
}

/** The context over time under each policy, and what fills it. */
export function sessionPlots({ stock, bellows, models }: SessionReport, timelines: Timelines): Markup {
	const samples = { stock: thinned(timelines.stock), bellows: thinned(timelines.bellows) };
	const x: Axis = { label: "Requests, in order of time", max: stock.requests, format: String };
	const y: Axis = { label: "Tokens", max: Math.max(stock.peakTokens, bellows.peakTokens), format: formatTokens };
	const limits = new Set(models.flatMap(({ limit }) => (limit && limit.tokens <= y.max * 1.25 ? limit.tokens : [])));
	const context = chart("Context over time", WIDE, x, { ...y, max: Math.max(y.max, ...limits) }, (pen) => [
		...POLICIES.map((policy) =>
			pen.line(
				policy,
				samples[policy].map(([request, fill]) => [request, totalOf(fill)]),
			),
		),
		...[...limits].map((limit) => pen.level("bellows", limit, `limit ${formatTokens(limit)}`)),
	]);

	const kinds = Object.keys(KINDS) as Kind[];
	const stacked = (fill: Fill, top: number) => kinds.slice(0, top + 1).reduce((sum, kind) => sum + fill[kind], 0);
	const fills = POLICIES.map((policy) => {
		const title = `What fills it under ${COLUMNS[policy].replace("Stock", "stock")}`;
		const layers = chart(title, HALF, x, y, (pen) =>
			kinds
				.map((kind, top) => {
					const points = samples[policy].map(([request, fill]): Point => [request, stacked(fill, top)]);
					return pen.area(kind, KINDS[kind], points);
				})
				.reverse(),
		);
		return html`<figure><figcaption>${title}</figcaption>${layers}</figure>`;
	});
	return html`<figure><figcaption>Context over time</figcaption>${context}
${legend(POLICIES.map((policy) => [policy, COLUMNS[policy]]))}</figure>
<div class="pair">${fills}</div>${legend(kinds.map((kind) => [kind, KINDS[kind]]))}`;
}

/** The whole bill at each limit, against that of stock Pi. */
export function costPlot({ sessions, total, models }: Report): Markup {
	const stock = total.stock.cost.total;
	if (stock === 0)
		return html`<p>These models have no price. <code>--model provider/id</code> prices them as another.</p>`;
	const costs = PLOTTED_LIMITS.map((limit, index): Point => {
		return [limit, sessions.reduce((sum, { costByLimit }) => sum + (costByLimit[index] ?? 0), 0)];
	});
	// Past some limit nothing changes, since no session or window reaches it.
	const lastChange = costs.findLastIndex(([, cost], index) => cost !== costs[index - 1]?.[1]);
	const points = costs.slice(0, Math.max(lastChange + 2, 6));
	const [bestLimit, best] = points.reduce((least, point) => (point[1] < least[1] ? point : least));
	const x: Axis = { label: "Limit, in tokens", max: points.at(-1)?.[0] ?? 0, format: formatTokens };
	const y: Axis = {
		label: "Bill",
		max: Math.max(stock, ...points.map(([, cost]) => cost)) * 1.05,
		format: (dollars) => formatDollars(dollars).replace(/\.00$/, ""),
	};
	const limits = new Set(models.flatMap(({ limit }) => limit?.tokens ?? []));
	const [own = Number.POSITIVE_INFINITY] = limits.size === 1 ? limits : [];
	const yours = total.bellows.cost.total;
	const plot = chart("Cost against limit", WIDE, x, y, (pen) => [
		pen.level("stock", stock, `stock Pi ${formatDollars(stock)}`),
		pen.line("bellows", points),
		...points.map((point) => pen.dot("bellows", point, `${formatTokens(point[0])}: ${formatDollars(point[1])}`)),
		own <= x.max ? pen.dot("ink", [own, yours], formatDollars(yours)) : pen.level("ink", yours, ""),
	]);
	return html`<figure>${plot}${legend([
		["stock", COLUMNS.stock],
		["bellows", "pi-bellows at each limit"],
		["ink", `This configuration, ${formatDollars(yours)}`],
	])}</figure>
<p>The bill is lowest at a limit of ${formatTokens(bestLimit)}: ${formatDollars(best)}, ${formatChange(best, stock)} against stock Pi.
A lower limit also keeps less in view, and what the agent then has to recall is not in these bills.</p>`;
}
