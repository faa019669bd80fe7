import type { Action } from "./action.ts";
import type { Passage, Voice } from "./analysis.ts";
import { FILE_BIT, ROW, type Rows } from "./scan.ts";
import { SHAPE } from "./shapes.ts";
import { TermTable } from "./term-table.ts";
import type { Step, Timeline } from "./timeline.ts";

/** A passage in its place. Its terms are `numbers[from]` up to `numbers[to]`, in the order of its rows. */
export interface Use {
	step: Step;
	passage: Passage;
	from: number;
	to: number;
}

/** How likely each term is to be needed again. */
export interface TermValues {
	table: TermTable;
	uses: Use[];
	numbers: Int32Array;
	/** By term number. A term that is in view is worth nothing. */
	values: Float32Array;
	/** How many terms are not in the kept messages. */
	wanted: number;
}

interface Numbering extends Pick<TermValues, "table" | "uses" | "numbers"> {
	/** The kept messages' terms are numbered below this. */
	inView: number;
	focused: Set<number>;
}

const VOICES: Record<Voice, number> = { user: 4, argument: 4, prose: 2, unshown: 3, wrote: 3, thinking: 1, output: 1 };
// As a share of the history.
const HALF_LIFE = 0.35;
const OLDEST_WEIGHT = 0.1;
const CROWD_TERMS = 30;
const FOCUS_WEIGHT = 100;
const REPEAT_WEIGHT = 0.2;
const FILE_NAME_WEIGHT = 2;
const CHANGED_FILE_WEIGHT = 1.5;
const OPEN_FILE_WEIGHT = 3;
const FOREIGN_FILE_WEIGHT = 0.5;

function numberTerms({ steps, tail }: Timeline, focus: Rows): Numbering {
	const table = new TermTable();
	const capacity = steps.concat(tail).reduce((sum, { analysis }) => sum + analysis.terms, focus.length);
	const numbers = new Int32Array(capacity);
	let end = 0;
	for (const step of tail) for (const { rows } of step.analysis.passages) end = table.number(rows, numbers, end);
	const inView = table.size;
	const focused = new Set(numbers.subarray(end, table.number(focus, numbers, end)));
	const uses: Use[] = [];
	for (const step of steps) {
		for (const passage of step.analysis.passages) {
			const from = end;
			end = table.number(passage.rows, numbers, from);
			uses.push({ step, passage, from, to: end });
		}
	}
	return { table, numbers, uses, inView, focused };
}

function touchesFocus({ from, to }: Use, { numbers, focused }: Numbering): boolean {
	return focused.size > 0 && numbers.subarray(from, to).some((number) => focused.has(number));
}

function credit(
	{ from, to }: Use,
	weight: number,
	numbers: Int32Array,
	values: Float32Array,
	lastUse: Int32Array,
): void {
	for (let at = from; at < to; at++) {
		const number = numbers[at] as number;
		values[number] = (values[number] as number) + (lastUse[number] === to ? weight * REPEAT_WEIGHT : weight);
		lastUse[number] = to;
	}
}

/**
 * Values each term by the passages that use it. A passage counts for more if it is recent, deliberate (words and
 * arguments, not output), short, from a file that is being worked on, or about the focus.
 */
export function valueTerms(timeline: Timeline, focus: Rows): TermValues {
	const { steps, tail, changes } = timeline;
	const numbering = numberTerms(timeline, focus);
	const { table, numbers, uses, inView } = numbering;
	const values = new Float32Array(table.size);
	const lastUse = new Int32Array(table.size);
	const openFiles = new Set(tail.flatMap((step) => step.action?.names ?? []));
	const sourceWeight = ({ use, names: [name = ""], isForeign }: Action): number =>
		(use && changes.ofName(name) >= 0 ? CHANGED_FILE_WEIGHT : 1) *
		(use && openFiles.has(name) ? OPEN_FILE_WEIGHT : 1) *
		(isForeign ? FOREIGN_FILE_WEIGHT : 1);
	for (const use of uses) {
		const { step, passage, from, to } = use;
		const age = (steps.length - 1 - step.index) / steps.length;
		const action = passage.action ?? step.action;
		const weight =
			VOICES[passage.voice] *
			(OLDEST_WEIGHT + Math.exp((-Math.LN2 * age) / HALF_LIFE)) *
			Math.sqrt(CROWD_TERMS / (CROWD_TERMS + to - from)) *
			(touchesFocus(use, numbering) ? FOCUS_WEIGHT : 1) *
			(action ? sourceWeight(action) : 1);
		credit(use, weight, numbers, values, lastUse);
	}
	values.fill(0, 0, inView);
	table.scaleFiles(values, FILE_NAME_WEIGHT);
	return { table, uses, numbers, values, wanted: table.size - inView };
}

/** The values that are left once `shown` is in view. A name that stands alone there still lacks its context. */
export function without(terms: TermValues, shown: Rows): TermValues {
	const values = terms.values.slice();
	for (let row = 0; row < shown.length; ) {
		const end = row + ROW.terms + (shown[row + ROW.count] as number);
		const isBare = shown[row + ROW.shape] === SHAPE.bare;
		for (row += ROW.terms; row < end; row++) {
			const hash = shown[row] as number;
			if (!isBare || hash & FILE_BIT) values[terms.table.find(hash)] = 0;
		}
	}
	return { ...terms, values };
}
