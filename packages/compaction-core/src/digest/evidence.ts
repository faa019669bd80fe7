import { DATA_MARK } from "../escape.ts";
import { byteLength } from "../text.ts";
import { shortPath } from "./action.ts";
import { ROW } from "./scan.ts";
import { SHAPE_WEIGHTS } from "./shapes.ts";
import { fileOf, type TermValues, type Use } from "./term-values.ts";
import type { Timeline } from "./timeline.ts";

/** A passage that lines can be quoted from. */
interface Source {
	use: Use;
	stale: boolean;
	weight: number;
	/** The file that it was read from or written to. Its passages stand together, and name it once. */
	file: string;
	chosen: number[];
}

const GAP_MARK = "|~ ";
const CUT_MARK = "…";
const LINE_FRAME_BYTES = GAP_MARK.length + 1;
// A heading is shared with later lines, so the first line bears only part of it.
const HEADING_BYTES = 29;
const STALE_WEIGHT = 0.85;
const THINKING_WEIGHT = 0.15;
const LEVELS = 320;

const levelOf = (ratio: number): number => Math.max(0, Math.min(LEVELS - 1, Math.floor(Math.log2(ratio) * 8) + 240));

/** Whether a quote that ends at `end` stops in the middle of a sentence. */
const isCut = (text: string, end: number): boolean =>
	end < text.length && !/[\r\n]$|^[.。]/.test(text.slice(end - 1, end + 1));

function originOf({ use: { step, passage }, file }: Source, isNamed: boolean): string {
	const action = passage.action ?? step.action;
	if (!action) return passage.voice === "thinking" ? "thinking" : step.message.role;
	if (file) return isNamed ? ` ${action.tool}` : `${action.tool} ${shortPath(file)}`;
	// A label would only repeat the arguments that are quoted.
	return passage.action ? `${action.tool || "command"} call` : action.label;
}

function headingOf(source: Source, isNamed: boolean): string {
	const { id, failed } = source.use.step;
	return `${originOf(source, isNamed)} [${id}]${failed ? " failed" : ""}${source.stale ? " stale" : ""}\n`;
}

function render({ use, chosen }: Source, heading: string): string {
	const { text, rows } = use.passage;
	let result = heading;
	let copied = 0;
	for (const row of chosen.sort((a, b) => a - b)) {
		const start = rows[row + ROW.start] as number;
		const end = rows[row + ROW.end] as number;
		const follows = start - copied < 64 && !text.slice(copied, start).trim();
		const words = text
			.slice(start, end)
			.replace(/[\r\n]\s*/g, " ")
			.trimEnd();
		result += `${follows ? DATA_MARK : GAP_MARK}${words}${isCut(text, end) ? CUT_MARK : ""}\n`;
		copied = end;
	}
	return result;
}

function sourceOf(use: Use, lastChange: Timeline["lastChange"]): Source {
	const { step, passage } = use;
	const ended = passage.action ? step.index + step.analysis.actions.indexOf(passage.action) + 1 : step.index;
	const stale = (passage.action ?? step.action)?.names.some((name) => (lastChange.get(name) ?? 0) > ended) ?? false;
	const weight = (stale ? STALE_WEIGHT : 1) * (passage.voice === "thinking" ? THINKING_WEIGHT : 1);
	return { use, stale, weight, file: fileOf(use) ?? "", chosen: [] };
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
	const named = new Set<string>();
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
			const now = levelOf(gain / (cost + (isNew ? (named.has(source.file) ? HEADING_BYTES / 2 : HEADING_BYTES) : 0)));
			if (now < level) {
				levels[now]?.push(index, row, first);
				continue;
			}
			const marks = isCut(source.use.passage.text, rows[row + ROW.end] as number) ? CUT_MARK : "";
			const total = cost + byteLength(marks + (isNew ? headingOf(source, named.has(source.file)) : ""));
			if (total > left) continue;
			left -= total;
			source.chosen.push(row);
			if (source.file) named.add(source.file);
			for (let at = first + (rows[row + ROW.count] as number); at-- > first; ) values[numbers[at] as number] = 0;
		}
	}
	const quoted = sources.filter(({ chosen }) => chosen.length > 0);
	const groups = Map.groupBy(quoted, (source) => source.file || source);
	return [...groups.values()]
		.flatMap((group) => group.map((source, at) => render(source, headingOf(source, at > 0))))
		.join("");
}
