import type { ClassifierContext } from "@earendil-works/pi-ai";
import { estimateTextTokens } from "@pi-bellows/compaction-core";
import { type Batch, Batcher, countCautiously, type RequestLimits } from "./batches.ts";
import type { Settings } from "./config.ts";
import { Decline } from "./decline.ts";
import { ROUTE_QUESTIONS } from "./questions.ts";
import type { Scores } from "./stored.ts";
import type { Exchange, Piece } from "./transcript.ts";

/** Whoever answers the questions. */
export interface Judge {
	contextWindow: number;
	/** The probability for each question, by its id. Rejects with `TooLarge` if a smaller request could succeed. */
	ask(context: ClassifierContext): Promise<Record<string, number>>;
}

export class TooLarge extends Decline {}

const CONCURRENCY = 4;
const MAX_HALVINGS = 3;
/** Jev takes 32,000 tokens of state together with the longest question. */
const STATE_CEILING = 31_000;
const WINDOW_SHARE = 0.94;

/** Has the judge score each of `calls`. Any failure fails them all. */
export async function scoreCalls(
	calls: readonly Exchange[],
	conversation: readonly Piece[],
	judge: Judge,
	settings: Settings,
): Promise<{ scores: Map<Exchange, Scores>; requests: number }> {
	const withInput = settings.preserveCallInputs && settings.inputRetention === "jev";
	const batcher = new Batcher(conversation, { goal: settings.goal, withInput });
	const limits: RequestLimits = {
		state: Math.min(settings.maxStateTokens, STATE_CEILING),
		request: Math.min(settings.maxRequestTokens ?? Number.POSITIVE_INFINITY, judge.contextWindow * WINDOW_SHARE),
	};
	const scores = new Map<Exchange, Scores>();
	let requests = 0;

	async function send({ calls: asked, context }: Batch, halvings: number): Promise<void> {
		requests++;
		const answers = await judge.ask(context).catch((error) => {
			if (!(error instanceof TooLarge) || halvings === MAX_HALVINGS) throw error;
		});
		if (!answers) {
			const request = countCautiously(context) / 2;
			const smaller = batcher.batches(asked, { state: limits.state / 2 ** (halvings + 1), request });
			for (const batch of smaller) await send(batch, halvings + 1);
			return;
		}
		for (const call of asked) {
			const answer = (question: string) => answers[`${question}_${batcher.nameOf(call)}`] ?? 0;
			scores.set(call, {
				call: answer("call"),
				result: answer("result"),
				...(withInput && { input: answer("input") }),
			});
		}
	}

	const queue = batcher.batches(calls, limits);
	const work = async () => {
		for (let batch = queue.shift(); batch; batch = queue.shift()) await send(batch, 0);
	};
	await Promise.all(Array.from({ length: CONCURRENCY }, work)).finally(() => queue.splice(0));
	return { scores, requests };
}

/** Asks, from counts alone, whether pruning suits this span better than a summary, and declines if not. */
export async function checkRoute(span: readonly Piece[], judge: Judge, { routingThreshold }: Settings): Promise<void> {
	const calls = span.filter((piece) => piece.kind === "call");
	const results = calls.flatMap(({ result }) => result ?? []);
	if (results.length === 0) throw new Decline("there are no tool results to prune");
	const texts = span.filter((piece) => piece.kind !== "call");
	const characters = (items: { text: string }[]) => items.reduce((sum, { text }) => sum + text.length, 0);
	const state = {
		approxTokens: [...texts, ...results].reduce((sum, { text }) => sum + estimateTextTokens(text), 0),
		toolCalls: calls.length,
		toolResultChars: characters(results),
		textChars: characters(texts),
		userTextChars: characters(texts.filter(({ kind }) => kind === "user")),
		assistantTextChars: characters(texts.filter(({ kind }) => kind === "assistant")),
		errorResults: results.filter(({ failed }) => failed).length,
		distinctTools: new Set(calls.map(({ tool }) => tool)).size,
	};
	const { route = 0 } = await judge.ask({ state, questions: ROUTE_QUESTIONS });
	if (route < routingThreshold) {
		throw new Decline(
			`Jev rated pruning ${route.toFixed(2)} for this span, under routingThreshold ${routingThreshold}`,
		);
	}
}
