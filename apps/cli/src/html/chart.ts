import { html, type Markup } from "./markup.ts";

export type Point = readonly [x: number, y: number];

export interface Axis {
	label: string;
	/** The largest value to show. An axis starts at 0. */
	max: number;
	format(value: number): string;
}

/** Draws in the units of a chart's axes. `color` names a CSS variable. */
export interface Pen {
	line(color: string, points: Point[]): Markup;
	/** The area from the x axis up to the points. */
	area(color: string, title: string, points: Point[]): Markup;
	/** A dashed level across the chart. */
	level(color: string, y: number, label: string): Markup;
	dot(color: string, point: Point, title: string): Markup;
}

const MARGIN = { left: 56, right: 20, top: 26, bottom: 42 };

/** Round values from 0 up to the first that is at least `max`. */
function ticksTo(max: number, count: number, leastStep = 0): number[] {
	const power = 10 ** Math.floor(Math.log10(max / count));
	const step = Math.max(leastStep, ([1, 2, 5].find((factor) => factor * power * count >= max) ?? 10) * power);
	return Array.from({ length: Math.ceil(max / step) + 1 }, (_, index) => index * step);
}

export function chart(title: string, size: Point, x: Axis, y: Axis, draw: (pen: Pen) => Markup[]): Markup {
	const [width, height] = size;
	const [right, bottom] = [width - MARGIN.right, height - MARGIN.bottom];
	const yTicks = ticksTo(y.max || 1, 6, 0.01);
	const xTicks = ticksTo(x.max || 1, width / 90, 1).filter((tick) => tick <= x.max);
	const across = (value: number) => MARGIN.left + (value / (x.max || 1)) * (right - MARGIN.left);
	const up = (value: number) => bottom - (value / (yTicks.at(-1) || 1)) * (bottom - MARGIN.top);
	const path = (points: Point[]) => points.map((point) => html`${across(point[0])},${up(point[1])} `);
	const rule = (value: number) => html`x1="${MARGIN.left}" x2="${right}" y1="${up(value)}" y2="${up(value)}"`;

	const marks = draw({
		line: (color, points) => html`<polyline class="line" style="stroke:var(--${color})" points="${path(points)}"/>`,
		area(color, name, points) {
			const outline = path([[points[0]?.[0] ?? 0, 0], ...points, [points.at(-1)?.[0] ?? 0, 0]]);
			return html`<polygon style="fill:var(--${color})" points="${outline}"><title>${name}</title></polygon>`;
		},
		level: (color, value, label) =>
			html`<line class="level" style="stroke:var(--${color})" ${rule(value)}/><text class="note" x="${MARGIN.left + 6}" y="${up(value) - 5}">${label}</text>`,
		dot: (color, point, name) =>
			html`<circle r="4.5" style="fill:var(--${color})" cx="${across(point[0])}" cy="${up(point[1])}"><title>${name}</title></circle>`,
	});
	return html`<svg viewBox="0 0 ${width} ${height}" role="img" aria-label="${title}">
<text x="0" y="11">${y.label}</text>
${yTicks.map((tick) => html`<line class="grid" ${rule(tick)}/><text text-anchor="end" x="${MARGIN.left - 8}" y="${up(tick) + 4}">${y.format(tick)}</text>`)}
${xTicks.map((tick) => html`<text text-anchor="middle" x="${across(tick)}" y="${bottom + 18}">${x.format(tick)}</text>`)}
<text text-anchor="middle" x="${(MARGIN.left + right) / 2}" y="${height - 4}">${x.label}</text>
${marks}</svg>`;
}

export const legend = (items: [color: string, label: string][]): Markup =>
	html`<ul class="legend">${items.map(([color, label]) => html`<li><i style="background:var(--${color})"></i>${label}</li>`)}</ul>`;
