import { hash } from "node:crypto";
import { classifierOf, GROUP_MODES, type GroupClass, releasedAt, seesImages } from "./classify.ts";
import type { FrontierModel } from "./frontier.ts";

export interface Discovered {
	provider_id: string;
	model_id: string;
}

export interface Member extends Discovered {
	facts?: FrontierModel;
}

export interface PlannedGroup {
	name: string;
	/** Also its alias. A group without one is not public. */
	class?: GroupClass;
	/** In order of priority. */
	members: Member[];
	fallback?: string;
}

const FALLBACKS: Partial<Record<GroupClass, GroupClass>> = { max: "fast", reasoning: "fast", fast: "flash" };
const MAX_NAME_LENGTH = 120;
const MAX_DEFAULT_OUTPUT = 8192;

const priceOf = (facts: FrontierModel): number => facts.input_cost ?? Number.MAX_VALUE;

function internalGroups(models: Discovered[]): PlannedGroup[] {
	const taken = new Set<string>();
	return models.map((model) => {
		const plain = `internal-${model.provider_id}-${model.model_id}`.replace(/[^\w.-]/g, "-").slice(0, MAX_NAME_LENGTH);
		const suffix = `-${hash("sha256", JSON.stringify(model)).slice(0, 8)}`;
		const name = taken.has(plain) ? plain.slice(0, MAX_NAME_LENGTH - suffix.length) + suffix : plain;
		taken.add(name);
		return { name, members: [model] };
	});
}

/** Sorts discovered models into groups: cheapest input first, then newest. */
export function planGroups(discovered: Discovered[], frontier: FrontierModel[]): PlannedGroup[] {
	const classify = classifierOf(frontier);
	const distinct = [...new Map(discovered.map((model) => [JSON.stringify(model), model])).values()];
	const placed = distinct
		.flatMap((model) => {
			const found = classify(model.model_id);
			return found?.classes.map((name) => ({ name, member: { ...model, facts: found.facts } })) ?? [];
		})
		.sort(
			({ member: a }, { member: b }) =>
				priceOf(a.facts) - priceOf(b.facts) || releasedAt(b.facts) - releasedAt(a.facts),
		);
	const byClass = Map.groupBy(placed, ({ name }) => name);
	const groups = (Object.keys(GROUP_MODES) as GroupClass[]).flatMap((name) => {
		const members = byClass.get(name)?.map(({ member }) => member);
		const next = FALLBACKS[name];
		const fallback = next && byClass.has(next) ? `fornace-${next}` : undefined;
		return members ? { name: `fornace-${name}`, class: name, members, fallback } : [];
	});
	return [...groups, ...internalGroups(distinct.filter((model) => !classify(model.model_id)?.classes.length))];
}

function cardOf(facts: FrontierModel): object {
	const { max_input_tokens, max_output_tokens, reasoning = false } = facts;
	return {
		limits: { max_input_tokens, max_output_tokens },
		defaults: { max_output_tokens: max_output_tokens && Math.min(max_output_tokens, MAX_DEFAULT_OUTPUT) },
		capabilities: { vision: seesImages(facts), reasoning },
		reasoning: reasoning ? { mode: "hybrid", toggle_parameter: "reasoning_effort" } : { mode: "none" },
	};
}

export interface PlannedRouting {
	model_groups: object[];
	deployments: object[];
	aliases: Record<string, string>;
	fallbacks: Record<string, string[]>;
}

/** A plan as the gateway takes it. */
export const routingOf = (groups: PlannedGroup[]): PlannedRouting => ({
	model_groups: groups.map((group) => ({
		name: group.name,
		mode: group.class ? GROUP_MODES[group.class] : "chat",
		enabled: true,
		public: group.class !== undefined,
		auto_optimize: false,
	})),
	deployments: groups.flatMap((group) =>
		group.members.map(({ provider_id, model_id, facts }, priority) => ({
			id: `${group.class ?? group.name}-${priority + 1}`,
			provider_id,
			model_group: group.name,
			upstream_model: model_id,
			priority,
			weight: 1,
			enabled: true,
			input_cost_per_token: facts?.input_cost ?? 0,
			output_cost_per_token: facts?.output_cost ?? 0,
			params: facts ? { model_card: cardOf(facts) } : {},
		})),
	),
	aliases: Object.fromEntries(groups.flatMap((group) => (group.class ? [[group.class, group.name]] : []))),
	fallbacks: Object.fromEntries(groups.flatMap(({ name, fallback }) => (fallback ? [[name, [fallback]]] : []))),
});
