import { formatTokens } from "@pi-bellows/extension-kit/text";
import {
	comparisonOf,
	describeModel,
	describeScope,
	formatChange,
	formatDollars,
	formatRecall,
	largestFirst,
	type Report,
	sessionRows,
} from "../replay/report.ts";
import type { SessionReport, Timelines } from "../replay/session.ts";
import { html, type Markup } from "./markup.ts";
import { costPlot, sessionPlots } from "./plots.ts";
import { STYLE } from "./style.ts";

const SESSIONS_PLOTTED = 10;
const SESSIONS_LISTED = 50;

/** The plots of the largest sessions so far. They are drawn at once, so that no session has to be kept. */
export class Plots {
	largest: { session: SessionReport; plots: Markup }[] = [];

	offer(session: SessionReport, timelines: Timelines): void {
		const place = this.largest.filter((kept) => largestFirst(kept.session, session) <= 0).length;
		if (place >= SESSIONS_PLOTTED || session.stock.requests === 0) return;
		const drawn = { session, plots: sessionPlots(session, timelines) };
		this.largest = this.largest.toSpliced(place, 0, drawn).slice(0, SESSIONS_PLOTTED);
	}
}

function table([headings = [], ...rows]: string[][], textColumn: number): Markup {
	const kind = (column: number) => column === textColumn && html` class="text"`;
	const cells = (row: string[]) => row.map((cell, column) => html`<td${kind(column)}>${cell}</td>`);
	return html`<div class="scroll"><table>
<tr>${headings.map((heading, column) => html`<th${kind(column)}>${heading}</th>`)}</tr>
${rows.map((row) => html`<tr${row[0]?.startsWith("·") && html` class="detail"`}>${cells(row)}</tr>\n`)}</table></div>`;
}

function cards({ total: { stock, bellows } }: Report): Markup {
	const card = (label: string, value: string, remark: string) =>
		html`<div>${label}<strong>${value}</strong><span class="muted">${remark}</span></div>`;
	const compared = (label: string, ours: number, theirs: number, format: (value: number) => string) =>
		card(
			label,
			format(ours),
			`${theirs > 0 ? `${formatChange(ours, theirs)} from` : "against"} ${format(theirs)} in stock Pi`,
		);
	return html`<div class="cards">${[
		compared("Bill", bellows.cost.total, stock.cost.total, formatDollars),
		compared("Mean context", bellows.meanTokens, stock.meanTokens, formatTokens),
		card("Compactions", String(bellows.compactions), `against ${stock.compactions} in stock Pi`),
		card("Hindsight recall", formatRecall(bellows), "of the names needed later"),
	]}</div>`;
}

const list = (items: string[]): Markup => html`<ul>${items.map((item) => html`<li>${item}</li>`)}</ul>`;

/** One page with no script, which loads nothing. */
export function pageOf(report: Report, { largest }: Plots): string {
	const { sessions, total, models, assumptions } = report;
	const listed = sessions.toSorted(largestFirst).slice(0, SESSIONS_LISTED);
	const part = (shown: number) => (shown < sessions.length ? `The ${shown} largest sessions` : "The sessions");
	return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>pi-bellows replay</title>${STYLE}</head><body>
<h1>Your sessions under pi-bellows</h1><p class="muted">A replay of ${describeScope(report)}</p>
${cards(report)}${table(comparisonOf(total), 0)}
<h2>Cost against limit</h2>${costPlot(report)}
${sessions.length > 1 && html`<h2>${part(listed.length)}</h2><p class="muted">Stock Pi → pi-bellows</p>${table(sessionRows(listed), 5)}`}
<h2>${sessions.length > 1 ? `${part(largest.length)}, request by request` : "Request by request"}</h2>
${largest.map(({ session, plots }) => html`<section><h3>${session.title}</h3><p class="muted">${session.path}</p>${plots}</section>\n`)}
<h2>Models</h2>${list(models.map(describeModel))}
<h2>Assumptions</h2>${list(assumptions)}
</body></html>
`.source;
}
