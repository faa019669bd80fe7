import { stripVTControlCharacters } from "node:util";
import { visibleWidth } from "@earendil-works/pi-tui";
import { goalStatus, workerStatus } from "@pi-bellows/contracts";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { byUrgency } from "../src/state/worker-order.ts";
import { Frame } from "../src/ui/frame.ts";
import { drawBoard, drawRail } from "../src/view/board.ts";
import { drawStrip } from "../src/view/strip.ts";
import { worker } from "./stage.ts";

// It adds no escapes, so any in a view's output came from the data.
const theme = { fg: (_, text) => text, bg: (_, text) => text, style: (text) => text, getBgAnsi: () => "" };
const options = { seed: 8, numRuns: 150 };

const pieces = [
	"\x1b[31m",
	"\x1b]8;;x\x07",
	"\x1b",
	"\x9b",
	"\n",
	"\r",
	"\t",
	" ",
	"\u202e",
	"\ud83d",
	"汉字",
	"👨‍👩‍👧",
	"é",
];
const text = fc.string({
	unit: fc.oneof(fc.constantFrom(...pieces, "word", "/"), fc.string({ unit: "binary" })),
	maxLength: 40,
	size: "max",
});
const tokens = fc.oneof(fc.constant(0), fc.nat(2000), fc.nat(900_000_000));
const maybe = (value) => fc.option(value, { nil: undefined });
const timestamp = fc.constantFrom("2026-01-05T09:00:00Z", "never");

const snapshots = fc.record({
	context: fc.record({
		tokens: fc.nat(2_000_000),
		limit: fc.constantFrom(0, 2000, 140_000),
		source: maybe(text),
		state: fc.constantFrom("armed", "compacting", "suspended", "disabled"),
		fill: fc.record({ setup: fc.nat(99_000), digest: tokens, user: tokens, assistant: tokens, tools: tokens }),
		trend: fc.array(fc.record({ tokens, compaction: fc.boolean() }), { maxLength: 90, size: "max" }),
		lastCompaction: maybe(
			fc.record({ engine: text, timestamp, milliseconds: fc.nat(99_000), tokensBefore: tokens, tokensAfter: tokens }),
		),
		notes: fc.constantFrom("off", "none", "writing", "ready", "failed"),
		cacheHitRate: maybe(fc.double({ min: 0, max: 1, noNaN: true })),
		cost: fc.nat(9999),
	}),
	goal: maybe(
		fc.record({
			objective: text,
			status: fc.constantFrom(...goalStatus.options),
			reason: maybe(text),
			budget: maybe(tokens),
			parentTokens: tokens,
			childTokens: tokens,
			activeSeconds: fc.nat(900_000),
		}),
	),
	workers: fc.array(
		fc.record({
			handle: text,
			role: text,
			task: text,
			status: fc.constantFrom(...workerStatus.options),
			reason: maybe(text),
			lastAction: maybe(text),
			tokens,
		}),
	),
	prompts: fc.array(fc.record({ timestamp, message: fc.record({ role: fc.constant("user"), content: text }) })),
	compactedPrompts: fc.nat(3),
	summaryOf: maybe(text).map((summary) => () => summary),
	files: fc.array(text),
	gitStateOf: fc.constant(() => "modified"),
	session: fc.record({ folder: text, gitBranch: maybe(text), model: maybe(text), backend: maybe(text) }),
});

const cursorIn = ({ prompts, workers, files }, list, index) => {
	const length = { messages: prompts, workers, files }[list]?.length;
	return length ? { list, index: index % length } : undefined;
};
const lists = fc.constantFrom("messages", "workers", "files", undefined);

function expectSafe(lines, width) {
	for (const line of lines) {
		expect(line).not.toMatch(/[\p{Cc}\p{Bidi_Control}\p{Cs}]/u);
		expect(visibleWidth(line), line).toBeLessThanOrEqual(width);
	}
}

test("the rail fills its height exactly, with safe lines that fit, whatever it is given", async () => {
	const property = fc.property(
		snapshots,
		fc.integer({ min: 16, max: 90 }),
		lists,
		fc.nat(),
		(snapshot, rows, ...at) => {
			const lines = drawRail({ theme, width: 42 }, snapshot, rows, cursorIn(snapshot, ...at)).map(({ line }) => line);
			expect(lines).toHaveLength(rows);
			expectSafe(lines, 42);
			expect(lines.join("\n")).toMatch(/CONTEXT[\s\S]*SESSION/);
		},
	);
	await fc.assert(property, options);
});

test("the strip and the undocked panels draw at any size", async () => {
	const sizes = fc.record({ width: fc.integer({ min: 1, max: 220 }), rows: fc.integer({ min: 3, max: 32 }) });
	const property = fc.property(snapshots, sizes, lists, fc.nat(), (snapshot, { width, rows }, ...at) => {
		const strip = drawStrip({ theme, width }, snapshot);
		const board = drawBoard({ theme, width }, snapshot, rows, cursorIn(snapshot, ...at));
		expect(strip.length).toBeLessThanOrEqual(2);
		expect(board.length).toBeLessThanOrEqual(rows);
		// Below 40 columns, the frame cuts what is too wide.
		expectSafe([...strip, ...board], width < 40 ? 60 : width);
	});
	await fc.assert(property, options);
});

test("a frame reads no more of 5,000 prompts than of 50", async () => {
	const [snapshot] = await fc.sample(snapshots, options);
	const readsOf = (length) => {
		let reads = 0;
		const all = Array.from({ length }, () => ({ timestamp: "never", message: { role: "user", content: "Hello" } }));
		const prompts = new Proxy(all, {
			get(target, key) {
				reads++;
				return target[key];
			},
		});
		drawRail({ theme, width: 42 }, { ...snapshot, prompts }, 40);
		return reads;
	};
	expect(readsOf(5000)).toBe(readsOf(50));
});

test("the newest setbacks lead the workers, and older ones do not bury those at work", () => {
	const statuses = ["failed", "yielded", "failed", "completed", "running", "yielded", "failed", "failed", "paused"];
	const workers = statuses.map((status, index) => worker(`${status}-${index}`, status, { updatedAt: index }));
	expect(
		byUrgency(workers)
			.map(({ handle }) => handle)
			.join(" "),
	).toBe("failed-7 failed-6 paused-8 yielded-5 running-4 failed-2 yielded-1 failed-0 completed-3");
});

test("a frame cuts lines that are too wide, and shows a fault instead of throwing it", () => {
	const frame = new Frame(new AbortController().signal);
	const render = (width, draw) => frame.render(width, () => [draw], draw).map(stripVTControlCharacters);
	expect(render(5, () => ["汉字汉字"])).toEqual(["汉字"]);
	expect(
		render(30, () => {
			throw new Error("out of\x1b[31m ink");
		}),
	).toEqual(["Sidebar: out of ink"]);
});
