import { DATA_MARK } from "../escape.ts";
import { byteLength } from "../text.ts";
import { ROW } from "./scan.ts";
import { SHAPE_WEIGHTS } from "./shapes.ts";
import { fileOf, type TermValues, type Use } from "./term-values.ts";
import { shortPath, type Timeline } from "./timeline.ts";

/** A passage that lines can be quoted from. */
interface Source {
	use: Use;
	stale: boolean;
	weight: number;
	heading: string;
	chosen: number[];
}

const GAP_MARK = "|~ ";
const LINE_FRAME_BYTES = GAP_MARK.length + 1;
// A heading is shared with later lines, so the first line bears only part of it.
const HEADING_BYTES = 29;
const STALE_WEIGHT = 0.85;
const THINKING_WEIGHT = 0.6;
const LEVELS = 320;

const levelOf = (ratio: number): number => Math.max(0, Math.min(LEVELS - 1, Math.floor(Math.log2(ratio) * 8) + 240));

function headingOf({ use, stale }: Source): string {
	const { step, passage } = use;
	const action = passage.action ?? step.action;
	const file = fileOf(use);
	const speaker = passage.voice === "thinking" ? "thinking" : step.message.role;
	const origin = file ? `${action?.tool} ${shortPath(file)}` : (action?.label ?? speaker);
	return `${origin} [${step.id}]${step.failed ? " failed" : ""}${stale ? " stale" : ""}\n`;
}

function render({ use, heading, chosen }: Source): string {
	const { text, rows } = use.passage;
	let result = heading;
	let copied = 0;
	for (const row of chosen.sort((a, b) => a - b)) {
		const start = rows[row + ROW.start] as number;
		const end = rows[row + ROW.end] as number;
		const follows = start - copied < 64 && !text.slice(copied, start).trim();
		result += `${follows ? DATA_MARK : GAP_MARK}${text.slice(start, end).replace(/[\r\n]\s*/g, " ")}\n`;
		copied = end;
	}
	return result;
}

function sourceOf(use: Use, lastChange: Timeline["lastChange"]): Source {
	const { step, passage } = use;
	const ended = passage.action ? step.index + step.analysis.actions.indexOf(passage.action) + 1 : step.index;
	const stale = (passage.action ?? step.action)?.names.some((name) => (lastChange.get(name) ?? 0) > ended) ?? false;
	const weight = (stale ? STALE_WEIGHT : 1) * (passage.voice === "thinking" ? THINKING_WEIGHT : 1);
	return { use, stale, weight, heading: "", chosen: [] };
}

/**
 * Quotes the lines that show the most term value for their size, each under its source, oldest first. Lines wait on
 * levels of value per byte, and drop to a lower one when others have shown their terms. It uses up `values`.
 */
export function evidenceOf({ lastChange }: Timeline, { uses, numbers, values }: TermValues, maxBytes: number): string {
	const sources = uses.filter(({ passage }) => passage.voice !== "unshown").map((use) => sourceOf(use, lastChange));
	const levels: number[][] = Array.from({ length: LEVELS }, () => []);
	const gainOf = ({ use, weight }: Source, row: number, first: number): number => {
		const { rows } = use.passage;
		let gain = 0;
		for (let at = first + (rows[row + ROW.count] as number); at-- > first; ) {
			gain += values[numbers[at] as number] as number;
		}
		return gain * weight * (SHAPE_WEIGHTS[rows[row + ROW.shape] as number] as number);
	};
	sources.forEach((source, index) => {
		const { rows } = source.use.passage;
		for (let row = 0, first = source.use.from; row < rows.length; ) {
			const gain = gainOf(source, row, first);
			const cost = LINE_FRAME_BYTES + (rows[row + ROW.bytes] as number);
			if (gain > 0) levels[levelOf(gain / cost)]?.push(index, row, first);
			first += rows[row + ROW.count] as number;
			row += ROW.terms + (rows[row + ROW.count] as number);
		}
	});
	let left = maxBytes;
	for (let level = LEVELS - 1; level >= 0; level--) {
		const waiting = levels[level] as number[];
		while (waiting.length > 0 && left > HEADING_BYTES) {
			const first = waiting.pop() as number;
			const row = waiting.pop() as number;
			const index = waiting.pop() as number;
			const source = sources[index] as Source;
			const { rows } = source.use.passage;
			const gain = gainOf(source, row, first);
			const cost = LINE_FRAME_BYTES + (rows[row + ROW.bytes] as number);
			if (gain === 0 || cost > left) continue;
			const isNew = source.chosen.length === 0;
			const now = levelOf(gain / (cost + (isNew ? HEADING_BYTES : 0)));
			if (now < level) {
				levels[now]?.push(index, row, first);
				continue;
			}
			source.heading ||= headingOf(source);
			const total = cost + (isNew ? byteLength(source.heading) : 0);
			if (total > left) continue;
			left -= total;
			source.chosen.push(row);
			for (let at = first + (rows[row + ROW.count] as number); at-- > first; ) values[numbers[at] as number] = 0;
		}
	}
	return sources.map((source) => (source.chosen.length > 0 ? render(source) : "")).join("");
}
