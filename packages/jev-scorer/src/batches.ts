import type { ClassifierContext, JsonObject } from "@earendil-works/pi-ai";
import { excerpt, headOf, redact } from "@pi-bellows/compaction-core";
import { Decline } from "./decline.ts";
import { JOB, type Questions, questionsAbout } from "./questions.ts";
import { type Exchange, type Piece, redactedJson } from "./transcript.ts";

/** What one request may hold, by `countCautiously`. */
export interface RequestLimits {
	state: number;
	request: number;
}

export interface Batch {
	calls: Exchange[];
	context: ClassifierContext;
}

const TEXT_BYTES = 600;
const INPUT_BYTES = 300;
const TOOL_BYTES = 80;
const PROMPT_BYTES = 500;
const GOAL_BYTES = 4000;
/** The braces and the model's name around a request. */
const FRAME_TOKENS = 50;
/** The rest of the state shows what happened later, which is what makes a result stale. */
const OWN_SHARE = 0.6;

/** Tokens at the worst likely rate: hashes, base64 and scripts other than Latin cost far more than words do. */
export function countCautiously(value: unknown): number {
	let tokens = 0;
	for (const [run] of JSON.stringify(value).matchAll(/[A-Za-z\d]+|\S/g)) {
		if (run.length === 1) tokens += run < "\x80" ? 0.8 : 1.5;
		else tokens += run.length > 24 || /\d/.test(run) ? run.length * 0.8 : Math.ceil(run.length / 5);
	}
	return Math.ceil(tokens);
}

/** Turns questions about calls into requests, each with its own window on the conversation. */
export class Batcher {
	readonly #pieces: readonly Piece[];
	readonly #withInput: boolean;
	readonly #frame: { context: string; goal: string };
	/** For each call: its position, the request that led to it, and the next thing said. */
	readonly #surroundings = new Map<Piece, number[]>();
	readonly #entries = new Map<number, { entry: JsonObject; tokens: number }>();

	/** @param pieces The whole conversation, with the part that stays in context. */
	constructor(pieces: readonly Piece[], { goal, withInput }: { goal?: string; withInput: boolean }) {
		this.#pieces = pieces;
		this.#withInput = withInput;
		const prompts = pieces.flatMap((piece) => (piece.kind === "user" ? piece.text : [])).slice(-3);
		const recent = prompts.map((prompt) => excerpt(redact(prompt), PROMPT_BYTES)).join("\n");
		this.#frame = { context: JOB, goal: goal ? excerpt(redact(goal), GOAL_BYTES) : recent };
		let [request, waiting]: [number[], number[][]] = [[], []];
		for (const [position, piece] of pieces.entries()) {
			if (piece.kind === "call") {
				const own = [position, ...request];
				this.#surroundings.set(piece, own);
				waiting.push(own);
				continue;
			}
			for (const own of waiting) own.push(position);
			waiting = [];
			if (piece.kind === "user") request = [position];
		}
	}

	nameOf(call: Piece): string {
		return `t${(this.#surroundings.get(call)?.[0] ?? 0) + 1}`;
	}

	#describe(piece: Piece, i: number): JsonObject {
		if (piece.kind !== "call") return { i, role: piece.kind, text: excerpt(redact(piece.text), TEXT_BYTES) };
		const { tool, input = {}, result } = piece;
		const call = {
			id: this.nameOf(piece),
			tool: headOf(tool, TOOL_BYTES),
			input: excerpt(redactedJson(input), INPUT_BYTES),
			result: result ? `${result.failed ? "error" : "ok"}, ${result.text.length} chars` : "none",
		};
		return { i, role: "assistant", tool_calls: [call] };
	}

	#entry(position: number): { entry: JsonObject; tokens: number } {
		let known = this.#entries.get(position);
		if (!known) {
			const entry = this.#describe(this.#pieces[position] as Piece, position);
			known = { entry, tokens: countCautiously(entry) + 1 };
			this.#entries.set(position, known);
		}
		return known;
	}

	/** The request for as many of `calls` as fit, from the first on. */
	#take(calls: readonly Exchange[], limits: RequestLimits): Batch {
		const shown = new Set<number>();
		const questions: Questions = {};
		const stateLimit = Math.min(limits.state, limits.request * 0.8);
		let [stateTokens, questionTokens, count] = [countCautiously({ ...this.#frame, history: [] }), FRAME_TOKENS, 0];
		for (const call of calls) {
			const own = (this.#surroundings.get(call) ?? []).filter((position) => !shown.has(position));
			const asked = questionsAbout(this.nameOf(call), headOf(call.tool, TOOL_BYTES), this.#withInput);
			const state = own.reduce((sum, position) => sum + this.#entry(position).tokens, stateTokens);
			const asking = questionTokens + countCautiously(asked);
			const wanted = count === 0 ? state : state / OWN_SHARE;
			if (wanted > stateLimit || wanted + asking > limits.request) break;
			for (const position of own) shown.add(position);
			Object.assign(questions, asked);
			[stateTokens, questionTokens] = [state, asking];
			count++;
		}
		if (count === 0) throw new Decline("not even one call fits a request (see maxStateTokens and maxRequestTokens)");

		const room = Math.min(stateLimit, limits.request - questionTokens);
		for (let position = this.#pieces.length - 1; position >= 0; position--) {
			if (shown.has(position)) continue;
			stateTokens += this.#entry(position).tokens;
			if (stateTokens > room) break;
			shown.add(position);
		}
		const history = [...shown].sort((a, b) => a - b).map((position) => this.#entry(position).entry);
		return { calls: calls.slice(0, count), context: { state: { ...this.#frame, history }, questions } };
	}

	/** Requests that ask about every one of `calls`, each within both limits. */
	batches(calls: readonly Exchange[], limits: RequestLimits): Batch[] {
		const batches: Batch[] = [];
		for (let done = 0; done < calls.length; ) {
			const batch = this.#take(calls.slice(done), limits);
			batches.push(batch);
			done += batch.calls.length;
		}
		return batches;
	}
}
