import * as z from "zod/mini";
import { defineEvent, defineQuery } from "./bus.ts";
import { record } from "./fields.ts";

export const modelClass = z.enum(["max", "reasoning", "fast", "flash"]);
export type ModelClass = z.infer<typeof modelClass>;

const classifiedModels = record(() => ({
	/** The best choice of each class comes first. */
	models: z.array(
		z.object({
			id: z.string(),
			class: z.optional(modelClass),
			/** Never chosen unless the user asks for it by name. */
			onlyByName: z.optional(z.boolean()),
		}),
	),
}));
export type ClassifiedModels = z.infer<typeof classifiedModels>;

/** The class of each model of a provider. The catalog answers for its own providers. */
export const modelClasses = defineQuery(
	"model-classes",
	record(() => ({ provider: z.string() })),
	classifiedModels,
);

/** A gateway route is served by another backend than before, or by its first. */
export const backendChanged = defineEvent(
	"backend-changed",
	record(() => ({ provider: z.string(), route: z.string(), backend: z.string() })),
);
