import type { Api, Model, Provider } from "@earendil-works/pi-ai";
import { plainLine } from "@pi-bellows/extension-kit/text";

const FIELDS = ["contextWindow", "maxTokens", "reasoning", "input", "api"] as const;
const DIFFERENCES_SHOWN = 5;

/** How a model of Pi differs from the entry that the gateway's catalog gives it. */
export function differences(model: Model<Api>, listed: Model<Api> | undefined): string[] {
	if (!listed) return [`${model.id} is not in the gateway's catalog`];
	return FIELDS.filter((field) => String(model[field]) !== String(listed[field])).map(
		(field) => `${model.id} has ${field} ${model[field]}, where the gateway says ${listed[field]}`,
	);
}

/** A warning if Pi laid a block of models.json over our provider, which it shows by replacing its `auth`. */
export function overrideWarning(ours: Provider, effective: Provider | undefined): string | undefined {
	if (!effective || effective.auth === ours.auth) return undefined;
	const listed = new Map(ours.getModels().map((model) => [model.id, model]));
	const found =
		listed.size > 0 ? effective.getModels().flatMap((model) => differences(model, listed.get(model.id))) : [];
	const more = found.length > DIFFERENCES_SHOWN ? `; and ${found.length - DIFFERENCES_SHOWN} more` : "";
	const detail = found.length > 0 ? `: ${plainLine(found.slice(0, DIFFERENCES_SHOWN).join("; "))}${more}` : "";
	return `A block in models.json overrides the provider "${ours.id}"${detail}. Remove it to use the gateway's catalog as it is.`;
}
