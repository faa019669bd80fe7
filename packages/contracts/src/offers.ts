import type { Usage } from "@earendil-works/pi-ai";
import type { ExtensionCommandContext, ExtensionContext, SessionEntry } from "@earendil-works/pi-coding-agent";
import * as z from "zod/mini";
import { defineQuery } from "./bus.ts";
import { callback, nothing, record } from "./fields.ts";

const name = z.string().check(z.minLength(1));

const limitModel = record(() => ({ provider: z.string(), id: z.string(), contextWindow: z.number() }));
/** The model that a limit is asked for. */
export type LimitModel = z.infer<typeof limitModel>;

export const limitOffer = record(() => ({
	/** Who offers it, as the user should read it. */
	source: name,
	/** Compact when the context reaches this many tokens. */
	tokens: z.number().check(z.positive()),
	/** A key that the user wrote gave this value. Such a limit beats every default. */
	configured: z.optional(z.boolean()),
	/** Act only once a run has settled, never in the middle of one. */
	whenSettled: z.optional(z.boolean()),
	/** Act even if Pi's `compaction.enabled` is false. */
	evenIfDisabled: z.optional(z.boolean()),
	/** The engine to use when this limit wins: `digest`, `summary` or an offered one. */
	engine: z.optional(name),
}));
export type LimitOffer = z.infer<typeof limitOffer>;

/** Asked at every check: at how many tokens should this model's context be compacted? */
export const limitOffers = defineQuery(
	"limits",
	record(() => ({ model: limitModel })),
	limitOffer,
);

/** What an engine is asked to compact. */
export interface EngineRequest {
	/** The raw branch, from its root to the cut. Earlier compactions are among them. */
	entries: readonly SessionEntry[];
	/** The entries that stay in the context. */
	kept: readonly SessionEntry[];
	/** The ceiling for the text, by `estimateTextTokens`. Longer text counts as a failure. */
	maxTokens: number;
	/** `manual` is a bare `/compact`, where the user chose to wait. */
	reason: "limit" | "overflow" | "manual";
	signal: AbortSignal;
	ctx: ExtensionContext;
}

/**
 * An engine's text, or why the next engine should run. `state` is stored with the compaction, as
 * `details.bellows.state`. `usage` is added to the session's totals either way.
 */
export type EngineResult = { text: string; state?: unknown; usage?: Usage } | { declined: string; usage?: Usage };

export const engineOffer = record(() => ({
	name,
	/** Left out to put a built-in engine, such as `digest`, ahead of Pi's summary. */
	run: z.optional(callback<(request: EngineRequest) => EngineResult | Promise<EngineResult>>()),
}));
export type EngineOffer = z.infer<typeof engineOffer>;

/** Asked before every compaction: who can turn a span into text? */
export const engineOffers = defineQuery("engines", nothing, engineOffer);

export const sectionOffer = record(() => ({ title: name, text: z.string() }));
export type SectionOffer = z.infer<typeof sectionOffer>;

/** Asked at every compaction: what live state must it carry? */
export const sectionOffers = defineQuery("sections", nothing, sectionOffer);

export const subcommandOffer = record(() => ({
	name: z.string().check(z.regex(/^[a-z][a-z0-9-]*$/)),
	description: z.string(),
	/** How its argument reads in the help, such as `[focus]`. Without it, an argument is refused. */
	argument: z.optional(z.string()),
	run: callback<(argument: string, ctx: ExtensionCommandContext) => void | Promise<void>>(),
}));
export type SubcommandOffer = z.infer<typeof subcommandOffer>;

/** Asked by `/fast`: which subcommands are there? */
export const subcommandOffers = defineQuery("subcommands", nothing, subcommandOffer);
