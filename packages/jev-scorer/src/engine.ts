// Nothing here imports Pi, so that a benchmark can run the very same engine.
import { ActiveContext, estimateTextTokens, estimateTokens, visibleHistory } from "@pi-bellows/compaction-core";
import { type EngineRequest, VERSION, type Warn } from "@pi-bellows/contracts";
import { formatCount } from "@pi-bellows/extension-kit/text";
import type { Settings } from "./config.ts";
import { Decline } from "./decline.ts";
import { Layout, type Span } from "./layout.ts";
import { costOf, Level, renderCall } from "./render.ts";
import { checkRoute, type Judge, scoreCalls } from "./scoring.ts";
import { type Candidate, select, thresholdOf, wantedWhole } from "./selection.ts";
import { type JevState, newestState, type Scores, verbatimSince } from "./stored.ts";
import { type Exchange, isExchange, transcriptOf } from "./transcript.ts";

export { Decline } from "./decline.ts";
export { capOf } from "./layout.ts";
export { connectJudge } from "./pi-judge.ts";
export type { Judge } from "./scoring.ts";

/** Bounds the cost and the wait. Older calls are treated as dropped. */
const MAX_SCORED_CALLS = 800;
/** Scored results fill at most this share of what they replace. */
const TARGET_SHARE = 0.5;

export interface PruneOptions extends Pick<EngineRequest, "entries" | "kept" | "maxTokens"> {
	judge: Judge;
	settings: Settings;
	warn?: Warn;
}

/** The tokens that leave the context: the previous compaction's text, and the messages since. */
function replacedTokens({ entries, kept }: Span): number {
	const { items, summaryTokens } = new ActiveContext([...entries, ...kept]);
	const staying = new Set(kept.map(({ id }) => id));
	return items.reduce((sum, { id, message }) => sum + (staying.has(id) ? 0 : estimateTokens(message)), summaryTokens);
}

/** The index of the first message at or after an entry; 0 if the entry is not on the branch. */
function indexFrom({ entries, kept, items }: Span, entryId: string | undefined): number {
	const position = [...entries, ...kept].findIndex(({ id }) => id === entryId);
	const earlier = new Set(entries.slice(0, Math.max(0, position)).map(({ id }) => id));
	return items.filter(({ id }) => earlier.has(id)).length;
}

/** The calls that no Jev compaction has seen, and those whose result the last one kept. */
function callsToScore(span: Span, calls: readonly Exchange[], previous: JevState | undefined): Exchange[] {
	const seen = previous ? indexFrom(span, previous.throughId) : 0;
	const kept = new Set(previous?.kept);
	const isKept = ({ result }: Exchange) => kept.has(result.id);
	const again = calls.filter(isKept).slice(-MAX_SCORED_CALLS / 2);
	const unseen = calls.filter((call) => call.index >= seen && call.result.id !== previous?.throughId && !isKept(call));
	return [...again, ...unseen.slice(again.length - MAX_SCORED_CALLS)].sort((a, b) => a.index - b.index);
}

/** What makes these scores, or their use, less than they seem. */
function caveatOf(scores: Scores[], wanted: number, kept: number, settings: Settings): string | undefined {
	const results = formatCount(scores.length, "result");
	if (scores.length > 0 && wanted === 0) {
		return `Jev scored none of ${results} at ${thresholdOf(settings)} or more, so the saving comes from keeping none whole.`;
	}
	if (kept < wanted && scores.length > 1 && new Set(scores.map(({ result }) => result)).size === 1) {
		return `Jev gave all ${results} the same score, so the newest that fit were kept.`;
	}
	if (kept < wanted && settings.keepThreshold !== undefined) {
		return `${formatCount(wanted - kept, "result")} passed keepThreshold and did not fit.`;
	}
	return undefined;
}

const percent = (share: number): string => `${Math.max(0, Math.floor(share * 100))}%`;

/** Compacts raw history to its text and the calls and results that still matter. Throws `Decline` to give way. */
export async function pruneWithJev(options: PruneOptions): Promise<{ text: string; state: JevState }> {
	const { entries, kept, maxTokens, judge, settings, warn = () => {} } = options;
	const [branch, items] = [[...entries, ...kept], visibleHistory(entries, kept)];
	const span: Span = { entries, kept, items, pieces: transcriptOf(items) };
	const layout = new Layout(span, maxTokens, settings);
	const previous = newestState(branch, warn);
	const verbatimFrom = indexFrom(span, verbatimSince(branch, previous));
	const loose = span.pieces.filter((piece) => piece.kind === "call").filter((call) => !layout.isPinned(call));
	const asked = callsToScore(span, loose.filter(isExchange), previous);

	const routed = settings.routing === "jev";
	const unseen = indexFrom(span, previous?.throughId);
	if (routed) await checkRoute(transcriptOf(items.slice(Math.max(unseen, verbatimFrom))), judge, settings);
	const conversation = [...span.pieces, ...transcriptOf(visibleHistory(kept))];
	const { scores, requests } = await scoreCalls(asked, conversation, judge, settings);

	const scored = loose.map((call): Candidate => {
		const fresh = isExchange(call) ? scores.get(call) : undefined;
		return { call, scores: fresh ?? previous?.scores[call.result?.id ?? ""], fresh: !!fresh, folded: false };
	});
	const wanted = wantedWhole(scored, settings);
	const best = wanted[0] ? costOf(renderCall(wanted[0].call, { level: Level.whole, tail: false }, settings)) : 0;
	const tokensBefore = replacedTokens(span);
	const { cap, ...fold } = layout.fold(tokensBefore * TARGET_SHARE, verbatimFrom, best);
	const target = Math.min(cap, tokensBefore * TARGET_SHARE);
	const worthwhile = Math.min(cap, tokensBefore * (1 - settings.minReductionRatio));

	const candidates = scored.map((candidate) => ({ ...candidate, folded: candidate.call.index < fold.from }));
	const settled = span.pieces.filter(
		(piece) => layout.isPinned(piece) || (piece.kind !== "call" && piece.index >= fold.from),
	);
	const blocks = new Map(settled.map((piece) => [piece, layout.blockOf(piece)]));
	const used = [...layout.opening, ...fold.blocks, ...blocks.values()].reduce((sum, block) => sum + costOf(block), 0);
	const shown = select(candidates, { used, target, worthwhile, cap }, settings);
	for (const [call, { text }] of shown) blocks.set(call, text);
	const inOrder = span.pieces.flatMap((piece) => blocks.get(piece) ?? []);
	// The first message is pinned, so the fold stands after it.
	const firstMessage = span.pieces.filter(({ index }) => index === span.pieces[0]?.index).length;
	const text = [...layout.opening, ...inOrder.toSpliced(firstMessage, 0, ...fold.blocks)].join("\n");

	const tokensAfter = estimateTextTokens(text);
	const saving = 1 - tokensAfter / Math.max(1, tokensBefore);
	if (saving < settings.minReductionRatio) {
		throw new Decline(`pruning saves ${percent(saving)}, and minReductionRatio is ${settings.minReductionRatio}`);
	}
	const at = (level: Level) =>
		[...shown].flatMap(([call, view]) => (view.level === level ? (call.result?.id ?? []) : []));
	const [whole, cut] = [at(Level.whole), at(Level.cut)];
	const pinned = settled.filter((piece) => piece.kind === "call");
	const remembered = candidates.flatMap(({ call, scores: own }) =>
		own && call.result && shown.has(call) ? [[call.result.id, own]] : [],
	);
	const state = {
		version: VERSION,
		throughId: entries.at(-1)?.id ?? "",
		verbatimFromId: fold.from > 0 ? (items[fold.from] ?? kept[0] ?? items.at(-1))?.id : undefined,
		kept: [...whole, ...pinned.flatMap(({ result }) => result?.id ?? [])],
		scores: Object.fromEntries(remembered),
		stats: {
			kept: whole.length,
			cut: cut.length,
			dropped: loose.length - whole.length - cut.length,
			pinned: pinned.length,
			scored: asked.length,
			foldedMessages: fold.from,
			tokensBefore,
			tokensAfter,
			requests: requests + Number(routed),
		},
		caveat: caveatOf([...scores.values()], wanted.length, whole.length, settings),
	};
	return { text, state };
}
