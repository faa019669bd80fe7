import type { Api, Model } from "@earendil-works/pi-ai";
import { type ExtensionContext, SettingsManager } from "@earendil-works/pi-coding-agent";
import {
	ActiveContext,
	choosePolicy,
	isFailedAttempt,
	type Measure,
	measureContext,
	type Policy,
} from "@pi-bellows/compaction-core";
import { limitOffers } from "@pi-bellows/contracts";
import { entriesAfter, type Host } from "@pi-bellows/extension-kit";
import { Experience } from "./experience.ts";
import { Preamble } from "./preamble.ts";

/** The context, measured against the policy for the current model. */
export interface Reading {
	context: ActiveContext;
	policy: Policy;
	measure: Measure;
	experience: Experience;
	/** The window that the model declares, or 0. */
	window: number;
}

/** The model whose limits apply: for a virtual one, that which it last routed to. */
function limitingModel(ctx: ExtensionContext, { items }: ActiveContext): Model<Api> | undefined {
	if (ctx.model?.api !== "pi-virtual") return ctx.model;
	const reply = items.findLast(({ message }) => message.role === "assistant" && !isFailedAttempt(message))?.message;
	return (reply?.role === "assistant" && ctx.modelRegistry.find(reply.provider, reply.model)) || ctx.model;
}

/** Follows the session's branch, and measures it in time that does not grow with the session. */
export class Gauge {
	readonly #host: Host;
	readonly #experiences = new Map<string, Experience>();
	#context = new ActiveContext();
	readonly #preamble: Preamble;
	#settings: { json: string; reader: SettingsManager } | undefined;

	constructor(host: Host) {
		this.#host = host;
		this.#preamble = new Preamble(host.pi);
	}

	context({ sessionManager }: ExtensionContext): ActiveContext {
		const known = this.#context.branch.at(-1);
		const { anchor, entries } = entriesAfter(sessionManager, (entry) => entry === known);
		if (anchor !== known) this.#context = new ActiveContext();
		this.#context.append(entries);
		return this.#context;
	}

	/** Pi's own reader of its compaction settings, which is too slow to make for each request. */
	#piSettings(): SettingsManager {
		const { compaction = {} } = this.#host.pi.getSettings();
		const json = JSON.stringify(compaction);
		if (this.#settings?.json !== json) this.#settings = { json, reader: SettingsManager.inMemory({ compaction }) };
		return this.#settings.reader;
	}

	read(ctx: ExtensionContext): Reading {
		const { bus } = this.#host;
		const context = this.context(ctx);
		const model = limitingModel(ctx, context);
		const key = `${model?.provider}/${model?.id}`;
		const experience = this.#experiences.get(key) ?? new Experience();
		this.#experiences.set(key, experience);

		const preambleTokens = this.#preamble.tokens(ctx);
		if (experience.underreports) context.reported = undefined;
		const growth = context.reported ? this.#preamble.growth(ctx, context.branch) : 0;
		const input = context.reported?.input;
		if (input) experience.calibrate(input.tokens + growth, input.estimated, preambleTokens);
		const caps = experience.capsOf(model);
		const asked = model && caps.window > 0 && { provider: model.provider, id: model.id, contextWindow: caps.window };
		const policy = choosePolicy({
			offers: asked ? bus.ask(limitOffers, { model: asked }) : [],
			settings: this.#piSettings().getCompactionSettings(ctx.model),
			caps,
			preambleTokens,
			preambleGrowth: growth,
			scale: experience.scale,
		});
		return { context, policy, measure: measureContext(context, policy), experience, window: model?.contextWindow ?? 0 };
	}
}
