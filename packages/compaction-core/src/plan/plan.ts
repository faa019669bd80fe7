import type { AgentMessage } from "@earendil-works/pi-agent-core";
import type { ContextEditEntry, SessionEntry } from "@earendil-works/pi-coding-agent";
import { type HistoryItem, visibleHistory } from "../history.ts";
import { estimateTokens, IMAGE_TOKENS, sizeOf } from "../tokens.ts";
import type { ActiveContext } from "./active-context.ts";
import { canCutBefore, findCut, firstUnanswered, totalTokens } from "./cut.ts";
import { measureContext, PI_OVERCOUNT } from "./measure.ts";
import { type Limit, MAX_BYTES_PER_TOKEN, type Policy } from "./policy.ts";
import {
	dropImages,
	imageBytesOf,
	leastTokens,
	type Shortening,
	shareText,
	shortenedContent,
	textTokensOf,
} from "./shorten.ts";

/** The part of a branch that a compaction replaces. */
export interface Span {
	/** The raw branch from its root to the cut. */
	entries: SessionEntry[];
	/** The raw entries that stay. */
	kept: SessionEntry[];
	/** The messages that leave the context. */
	folded: HistoryItem[];
	/** The digest's budget. */
	digestTokens: number;
	/** The most that any engine's text may take. */
	maxTokens: number;
}

/** How to make a context smaller. All its figures are estimates, before any scale. */
export interface Plan {
	/** Absent if nothing is worth folding. */
	span?: Span;
	/** The messages that stay, as they are before `shortenings`. */
	tail: HistoryItem[];
	shortenings: Shortening[];
	/** The size of what stays, with the old summary if there is no span. */
	keptTokens: number;
}

export interface PlanOptions {
	/** The limit to get well under. Without one, only images are removed. */
	limit?: Limit;
	/** Fold whatever is too large, for places where no edit can be committed. */
	foldOnly?: boolean;
	/** Fold the span however little that frees. */
	force?: boolean;
}

/** A compaction ends under this share of the limit, so that the next is far away. */
const TARGET_SHARE = 0.6;
const DIGEST_SHARE = 0.1;
const MIN_DIGEST_TOKENS = 2000;
/** Pi's wrapper around a summary. */
const WRAPPER_TOKENS = 40;

/** How the estimated tokens of a compacted context are divided. */
export function budgetsOf(policy: Policy, limit: Limit): { room: number; digest: number; tail: number } {
	const { preambleTokens, ceiling, scale, keepTokens } = policy;
	const besideLargePrompt = Math.min(limit.tokens / 5, (ceiling - preambleTokens) * TARGET_SHARE);
	const real = Math.max(limit.tokens * TARGET_SHARE - preambleTokens, besideLargePrompt, 1000);
	// A scale under one comes from what is in the context now, and need not hold for what is kept.
	const room = Math.floor(real / Math.max(1, scale)) - WRAPPER_TOKENS;
	// The scale moves a little with every reply. In steps, it gives the same history the same digest.
	const steadyScale = Math.max(1, Math.round(scale * 4) / 4);
	const digest = Math.floor(Math.min(Math.max(limit.tokens * DIGEST_SHARE, 500) / steadyScale, room / 2));
	return { room, digest, tail: Math.min(keepTokens, room - digest) };
}

/** Whether a request for this context would be refused for its images or its bytes. */
export function exceedsMediaCaps({ size }: ActiveContext, { caps, preambleTokens }: Policy): boolean {
	const bytes = size.bytes + preambleTokens * MAX_BYTES_PER_TOKEN;
	return size.images > (caps.images ?? size.images) || (size.images > 0 && bytes > (caps.bytes ?? bytes));
}

/** Whether a request for this context would be refused, or be left no room to answer. */
export const isOversized = (context: ActiveContext, policy: Policy): boolean =>
	measureContext(context, policy).worstCase > policy.ceiling || exceedsMediaCaps(context, policy);

/** The cut, and the tokens that the tail may take. */
function chooseTail(context: ActiveContext, policy: Policy, limit: Limit, foldOnly: boolean): [number, number] {
	const { items, summaryTokens } = context;
	const { room, digest, tail } = budgetsOf(policy, limit);
	let newest = Math.max(0, Math.min(firstUnanswered(items), items.length - 1));
	while (newest > 0 && !canCutBefore(items[newest])) newest--;
	const cut = findCut(items, tail);
	if (cut <= newest) return [cut, Number.POSITIVE_INFINITY];

	// The newest messages alone pass the usual tail. They get all the room that there is.
	const before = Math.min(digest, summaryTokens + totalTokens(items.slice(0, newest)));
	const unanswered = items.slice(newest);
	const window = (policy.ceiling - policy.preambleTokens * PI_OVERCOUNT) / Math.max(policy.scale, PI_OVERCOUNT);
	// What the user just sent reaches the model whole, at least once, if it can.
	const isPrompt = unanswered.every(({ message }) => message.role !== "assistant" || estimateTokens(message) === 0);
	if (isPrompt && totalTokens(unanswered) + before + WRAPPER_TOKENS <= window)
		return [newest, Number.POSITIVE_INFINITY];

	const tailRoom = room - before;
	const least = foldOnly ? estimateTokens : leastTokens;
	let tokens = unanswered.reduce((sum, { message }) => sum + least(message), 0);
	for (const item of unanswered) {
		if (tokens <= tailRoom && canCutBefore(item)) break;
		tokens -= least(item.message);
		newest++;
	}
	return [newest, tailRoom];
}

function spanOf(context: ActiveContext, cut: number, digestBudget: number): Omit<Span, "maxTokens"> {
	const { branch, items } = context;
	const firstKeptId = items[cut]?.id;
	const at = firstKeptId ? branch.findLastIndex(({ id }) => id === firstKeptId) : branch.length;
	const [entries, kept] = [branch.slice(0, at), branch.slice(at)];
	// The digest of a short history takes at most half of it. That depends on raw history alone, so nothing drifts.
	let half = 0;
	for (const { message } of visibleHistory(entries, kept)) {
		if (half >= digestBudget) break;
		half += estimateTokens(message) / 2;
	}
	const digestTokens = Math.floor(Math.min(digestBudget, Math.max(half, MIN_DIGEST_TOKENS)));
	return { entries, kept, folded: items.slice(0, cut), digestTokens };
}

function shorteningsOf(tail: HistoryItem[], from: number, room: number, policy: Policy, summary: number): Shortening[] {
	const { images: maxImages = Number.POSITIVE_INFINITY, bytes: maxBytes = Number.POSITIVE_INFINITY } = policy.caps;
	const sum = (items: HistoryItem[], measure: (message: AgentMessage) => number) =>
		items.reduce((total, { message }) => total + measure(message), 0);
	const imageCount = (message: AgentMessage) => sizeOf(message).images;
	const newest = tail.slice(from);
	const textTokens = Math.min(sum(newest, textTokensOf), Math.max(room / 2, sum(newest, leastTokens)));
	const fitting = Math.floor((room - textTokens) / IMAGE_TOKENS);
	const allText = policy.preambleTokens + summary + sum(tail.slice(0, from), textTokensOf);
	const bytes = maxBytes - (allText + Math.min(room, sum(newest, textTokensOf))) * MAX_BYTES_PER_TOKEN;
	const overCaps = sum(tail, imageCount) > maxImages || sum(tail, imageBytesOf) > bytes;
	const unanswered = firstUnanswered(tail);
	const dropped = dropImages(tail, (index) => {
		// Old images go well below a cap, so that each new one does not rewrite the cached prefix.
		const share = overCaps && index < unanswered ? TARGET_SHARE : 1;
		return { count: Math.min(maxImages * share, index < from ? maxImages : fitting), bytes: bytes * share };
	});
	const keptImages = newest.reduce((n, { id, message }) => n + imageCount(message) - (dropped.get(id)?.length ?? 0), 0);
	const allowances = shareText(newest, room - keptImages * IMAGE_TOKENS);
	return tail
		.filter(({ id }) => dropped.has(id) || allowances.has(id))
		.map(({ id }) => ({ id, textTokens: allowances.get(id), droppedImages: dropped.get(id) ?? [] }));
}

/** Plans how to bring a context under 60% of a limit, and within what the provider accepts. */
export function planReduction(context: ActiveContext, policy: Policy, options: PlanOptions): Plan {
	const { limit, foldOnly = false, force = false } = options;
	const { items, summaryTokens } = context;
	const [cut, tailRoom] = limit ? chooseTail(context, policy, limit, foldOnly) : [0, Number.POSITIVE_INFINITY];
	const { room, digest } = budgetsOf(policy, limit ?? policy.limit);
	const candidate = limit && spanOf(context, cut, digest);
	const foldable = summaryTokens + totalTokens(items.slice(0, cut));
	const span = candidate && foldable > (force ? 0 : candidate.digestTokens) ? candidate : undefined;

	const tail = items.slice(span ? cut : 0);
	const summary = span?.digestTokens ?? summaryTokens;
	const shortenings = foldOnly ? [] : shorteningsOf(tail, span ? 0 : cut, tailRoom, policy, summary);
	const byId = new Map(shortenings.map((shortening) => [shortening.id, shortening]));
	const tailTokens = tail.reduce((sum, { id, message }) => {
		const shortening = byId.get(id);
		const content = shortening && shortenedContent(message, shortening);
		return sum + estimateTokens(content ? { role: "user", content, timestamp: 0 } : message);
	}, 0);
	if (!span) return { tail, shortenings, keptTokens: summaryTokens + tailTokens };
	const maxTokens = Math.max(span.digestTokens, room - tailTokens);
	return { span: { ...span, maxTokens }, tail, shortenings, keptTokens: tailTokens + WRAPPER_TOKENS };
}

/** The content that replaces each message that a plan shortens. */
export function replacementsOf({ tail, shortenings }: Plan): Pick<ContextEditEntry, "targetId" | "replacement">[] {
	const messages = new Map(tail.map(({ id, message }) => [id, message]));
	return shortenings.flatMap((shortening) => {
		const message = messages.get(shortening.id);
		return message ? { targetId: shortening.id, replacement: { content: shortenedContent(message, shortening) } } : [];
	});
}

/** The most conversation in one summary request. The rest is for Pi's prompt, the earlier summary and the answer. */
export const summaryInputTokens = (window: number, instructionTokens = 0): number =>
	Math.min(100_000, window * 0.45 - instructionTokens);
