import { remember } from "../cache.ts";
import { byteLength } from "../text.ts";
import type { Action } from "./action.ts";
import type { Changes } from "./changes.ts";
import { LineQueue, levelOf } from "./line-queue.ts";
import { FRAME_BYTES, headingOf, type Quotes, quotedBytes, renderQuotes, shapeAt } from "./quotes.ts";
import { ROW } from "./scan.ts";
import { SHAPE_WEIGHTS } from "./shapes.ts";
import type { TermValues, Use } from "./term-values.ts";
import type { Timeline } from "./timeline.ts";

interface Source extends Quotes {
	from: number;
	weight: number;
}

// A heading is shared with later lines, so the first line bears only part of it.
const HEADING_BYTES = 28;
const LEAST_ROOM = 64;
const STALE_WEIGHT = 0.85;
const THINKING_WEIGHT = 0.15;
const BEST_SHAPE_WEIGHT = Math.max(...SHAPE_WEIGHTS);

/** When a file that `action` names last changed. A command's paths are guesses, so there the name alone counts. */
function lastChangeOf({ use, names }: Action, changes: Changes): number {
	return names.reduce((last, name, at) => {
		const index = changes.ofName(name);
		return index > last && use ? Math.max(last, changes.ofPath(use.paths[at] as string)) : Math.max(last, index);
	}, -1);
}

function sourceOf({ step, passage, from }: Use, lastChange: (action: Action) => number): Source {
	const action = passage.action ?? step.action;
	// A call ends with its result, and its own change does not make it stale.
	const endedAt = step.index + (passage.action ? step.analysis.actions.indexOf(passage.action) + 1 : 0);
	const stale = action !== undefined && lastChange(action) > endedAt;
	const weight = (stale ? STALE_WEIGHT : 1) * (passage.voice === "thinking" ? THINKING_WEIGHT : 1);
	const [file = ""] = action?.use?.paths.length === 1 ? action.use.paths : [];
	return { step, passage, file, stale, rows: [], from, weight };
}

function sumOf({ numbers, values }: TermValues, first: number, count: number): number {
	let sum = 0;
	for (let at = first; at < first + count; at++) sum += values[numbers[at] as number] as number;
	return sum;
}

/** Queues a source's lines by the most that each can be worth. */
function enqueue(
	queue: LineQueue,
	index: number,
	{ passage: { rows }, from, weight }: Source,
	terms: TermValues,
): void {
	const best = weight * BEST_SHAPE_WEIGHT;
	for (let row = 0, first = from; row < rows.length; ) {
		const count = rows[row + ROW.count] as number;
		const value = sumOf(terms, first, count);
		if (value > 0)
			queue.add(levelOf((value * best) / (FRAME_BYTES + (rows[row + ROW.bytes] as number))), index, row, first);
		first += count;
		row += ROW.terms + count;
	}
}

/**
 * Quotes the lines that show the most term value for their size. A line drops to a lower level of the queue when its
 * shape proves poor or others have shown its terms. This uses up `terms.values`.
 */
export function evidenceOf({ changes }: Timeline, terms: TermValues, maxBytes: number): string {
	const { uses, numbers, values } = terms;
	// A call that names many files has as many passages.
	const known = new Map<Action, number>();
	const lastChange = (action: Action): number =>
		action.names.length > 1
			? remember(known, action, () => lastChangeOf(action, changes))
			: lastChangeOf(action, changes);
	const sources: Source[] = [];
	const queue = new LineQueue(uses.at(-1)?.to ?? 0);
	for (const use of uses) {
		if (use.passage.voice === "unshown" || sumOf(terms, use.from, use.to - use.from) === 0) continue;
		const source = sourceOf(use, lastChange);
		enqueue(queue, sources.push(source) - 1, source, terms);
	}
	const named = new Set<string>();
	for (let left = maxBytes; left >= LEAST_ROOM && queue.take(); ) {
		const { row, first } = queue;
		const source = sources[queue.source] as Source;
		const { passage, file } = source;
		const count = passage.rows[row + ROW.count] as number;
		const value = sumOf(terms, first, count);
		if (value === 0) continue;
		const isNew = source.rows.length === 0;
		const isNamed = isNew && named.has(file);
		const heading = isNew ? HEADING_BYTES / (isNamed ? 2 : 1) : 0;
		const ratio = (value * source.weight) / (FRAME_BYTES + (passage.rows[row + ROW.bytes] as number) + heading);
		// Reading a shape costs more than all the rest, so it waits until the best one would do.
		const hope = levelOf(ratio * BEST_SHAPE_WEIGHT);
		const level = hope < queue.level ? hope : levelOf(ratio * (SHAPE_WEIGHTS[shapeAt(passage, row)] as number));
		if (level < queue.level) {
			queue.demote(level);
			continue;
		}
		const cost = quotedBytes(passage, row) + (isNew ? byteLength(headingOf(source, isNamed)) : 0);
		if (cost > left) continue;
		left -= cost;
		source.rows.push(row);
		if (isNew && file) named.add(file);
		for (let at = first; at < first + count; at++) values[numbers[at] as number] = 0;
	}
	return renderQuotes(sources.filter(({ rows }) => rows.length > 0));
}
