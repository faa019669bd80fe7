import {
	type Api,
	CACHE_WARMING_MAX_AGE_MS,
	CACHE_WARMING_MAX_IDLE_AGE_MS,
	calculateCost,
	evaluateCacheWarming,
	getCacheWarmingDelayMs,
	getPromptCacheTtlMs,
	type Model,
	type Usage,
} from "@earendil-works/pi-ai";
import type { SettingsManager } from "@earendil-works/pi-coding-agent";
import { USUAL_LIFETIME_MS } from "./models.ts";
import type { Request } from "./trace.ts";

export type WarmingMode = ReturnType<SettingsManager["getCacheWarmingMode"]>;

/** In US dollars. */
export interface Cost {
	total: number;
	/** Input that no cache held, whether or not it was written to one. */
	newInput: number;
	/** Cache reads, with Pi's cache warming. */
	cachedInput: number;
	output: number;
	/** Summaries and notes. */
	summaries: number;
}

export const noCost = (): Cost => ({ total: 0, newInput: 0, cachedInput: 0, output: 0, summaries: 0 });

export function addRequestCost(cost: Cost, paid: Partial<Usage["cost"]> = {}): void {
	cost.newInput += (paid.input || 0) + (paid.cacheWrite || 0);
	cost.cachedInput += paid.cacheRead || 0;
	cost.output += paid.output || 0;
	cost.total += paid.total || 0;
}

export function addSideCost(cost: Cost, kind: "summaries" | "cachedInput", dollars: number): void {
	cost[kind] += dollars;
	cost.total += dollars;
}

function price(model: Model<Api>, tokens: Partial<Usage>): Usage["cost"] {
	const none = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };
	return calculateCost(model, { ...none, totalTokens: 0, ...tokens, cost: { ...none, total: 0 } });
}

/** Prices a session's requests, with a cache that holds the last prompt until it expires or is rewritten. */
export class Bill {
	readonly cost = noCost();
	readonly #warming: WarmingMode;
	#last: { request: Request; cached: number; isRewritten: boolean } | undefined;

	constructor(warming: WarmingMode) {
		this.#warming = warming;
	}

	/** Bills the refreshes that Pi would send while it waits, and returns the time of the last. */
	#warmUntil(until: number, { model, at, settles }: Request, tokens: number): number {
		const delay = getCacheWarmingDelayMs(getPromptCacheTtlMs(model, undefined) ?? 0);
		if (!delay || until - at <= delay || this.#warming === "off" || (settles && this.#warming !== "idle")) return at;
		const { action, warmCost } = evaluateCacheWarming(model, tokens, settles ? "idle" : "streaming");
		const longest = settles ? CACHE_WARMING_MAX_IDLE_AGE_MS : CACHE_WARMING_MAX_AGE_MS;
		const refreshes = action === "warm" ? Math.floor(Math.min(until - at, longest) / delay) : 0;
		addSideCost(this.cost, "cachedInput", refreshes * warmCost);
		return at + refreshes * delay;
	}

	request(request: Request, tokens: number): void {
		const { model, at, outputTokens } = request;
		const last = model.caches && this.#last?.request.model === model ? this.#last : undefined;
		const lifetime = model.cacheLifetimeMs;
		const touched = last && (last.isRewritten ? last.request.at : this.#warmUntil(at, last.request, last.cached));
		const cacheRead = last && at - (touched ?? 0) <= lifetime ? Math.min(last.cached, tokens) : 0;
		const cacheWrite = model.caches && model.cost.cacheWrite > 0 ? tokens - cacheRead : 0;
		const isLong = model.api === "anthropic-messages" && model.promptCache && lifetime > USUAL_LIFETIME_MS;
		const cacheWrite1h = isLong ? cacheWrite : 0;
		const input = tokens - cacheRead - cacheWrite;
		addRequestCost(this.cost, price(model, { input, cacheRead, cacheWrite, cacheWrite1h, output: outputTokens }));
		this.#last = { request, cached: tokens, isRewritten: false };
	}

	/** A compaction leaves only the start of the prompt cached. */
	rewriteAfter(tokens: number): void {
		this.#last &&= { ...this.#last, cached: Math.min(this.#last.cached, tokens), isRewritten: true };
	}

	/** Pi sends a summary request with caching off. */
	summary(model: Model<Api>, input: number, output: number): void {
		addSideCost(this.cost, "summaries", price(model, { input, output }).total);
	}
}
