import type { Api, Model } from "@earendil-works/pi-ai";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { textOf } from "@pi-bellows/compaction-core";
import { currentGoal, isRunning, modelClass, modelClasses, WORKER_VARIABLE } from "@pi-bellows/contracts";
import type { Host } from "@pi-bellows/extension-kit";
import { modelOverride } from "../config.ts";
import type { Definition } from "./roles.ts";
import { readRequest } from "./user-request.ts";

const ASTRA = /(?<![a-z])astra(?![a-z])/i;

export const MODEL_CLASSES: readonly string[] = modelClass.options;

export const modelName = ({ provider, id }: Model<Api>): string => `${provider}/${id}`;

const classesOf = (host: Host, provider: string) => host.bus.ask(modelClasses, { provider })[0]?.models ?? [];

/** The model behind a class, `default`, an id or `provider/id`. Throws if an explicit one cannot be used. */
export function resolveModel(host: Host, ctx: ExtensionContext, choice = "default"): Model<Api> {
	const parent = ctx.model;
	if (!parent) throw new Error("This session has no model.");
	if (choice === "default") return parent;
	const available = ctx.modelRegistry.getAvailable();
	const sibling = (id: string) => available.find((model) => model.provider === parent.provider && model.id === id);
	if (choice === "astra" || MODEL_CLASSES.includes(choice)) {
		const fitting = classesOf(host, parent.provider).filter((model) =>
			choice === "astra" ? ASTRA.test(model.id) : model.class === choice && !model.onlyByName,
		);
		return fitting.flatMap(({ id }) => sibling(id) ?? [])[0] ?? parent;
	}
	const model = sibling(choice) ?? available.find((each) => modelName(each) === choice);
	if (model) return model;
	throw new Error(
		`The model "${choice}" is unknown or has no credentials. Use ${MODEL_CLASSES.join(", ")} or provider/id.`,
	);
}

/** The user's newest message, and the objective that they typed. A worker's "user" is another model. */
function usersWords(host: Host, ctx: ExtensionContext): string {
	if (process.env[WORKER_VARIABLE]) return "";
	const [goal] = host.bus.ask(currentGoal, {});
	const newest = ctx.sessionManager
		.getBranch()
		.findLast((entry) => entry.type === "message" && entry.message.role === "user");
	const words = [
		newest?.type === "message" && textOf(newest.message),
		goal?.byUser && isRunning(goal) && goal.objective,
	];
	return words.filter(Boolean).join("\n");
}

async function requireRequest(host: Host, ctx: ExtensionContext, model: Model<Api>, name: string): Promise<void> {
	const request = readRequest(usersWords(host, ctx), name);
	if (request === "asks") return;
	const question = `Your message names ${name}. A worker would run on ${modelName(model)}.`;
	if (request === "mentions" && (await ctx.ui.confirm(`Use ${name}?`, question, { signal: ctx.signal }))) return;
	throw new Error(`${modelName(model)} runs only when the user asks for ${name} by name. Choose a class instead.`);
}

/** A worker's model: the call's, else the user's for this role, else the definition's, else the parent's. */
export async function chooseModel(
	host: Host,
	ctx: ExtensionContext,
	definition: Definition,
	called: string | undefined,
): Promise<Model<Api>> {
	const override = called ? undefined : modelOverride(host.agentDir, definition.name);
	const model = resolveModel(host, ctx, called || override || definition.model);
	if (override || modelName(model) === (ctx.model && modelName(ctx.model))) return model;
	if (ASTRA.test(model.id)) {
		await requireRequest(host, ctx, model, "Astra");
		return model;
	}
	const onlyByName = classesOf(host, model.provider).some(({ id, onlyByName }) => id === model.id && onlyByName);
	// A task is conversation text, which goes to another provider only if the user chose it.
	const userChose =
		(!called && definition.scope === "user") ||
		ctx.scopedModels.some((each) => modelName(each.model) === modelName(model));
	if (model.provider !== ctx.model?.provider && !userChose) await requireRequest(host, ctx, model, modelName(model));
	else if (onlyByName) await requireRequest(host, ctx, model, model.id);
	return model;
}
