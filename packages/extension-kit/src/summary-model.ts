import type { Api, Model } from "@earendil-works/pi-ai";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";

/** The model that a `summaryModel` setting names. Throws if Pi does not know it, so that text goes nowhere else. */
export function findSummaryModel(ctx: ExtensionContext, name: string): Model<Api> {
	const slash = name.indexOf("/");
	const model = ctx.modelRegistry.find(name.slice(0, slash), name.slice(slash + 1));
	if (!model) throw new Error(`"summaryModel" in pi-bellows.json is ${name}, which is not one of Pi's models`);
	return model;
}
