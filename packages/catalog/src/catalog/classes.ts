import { type ClassifiedModels, type ModelClass, modelClass } from "@pi-bellows/contracts";
import type { ProviderId } from "../providers.ts";
import { routesOf } from "./entries.ts";
import type { Catalog } from "./read.ts";
import { aliasTarget, isOnlyByName, type Row } from "./row.ts";

const CLASSES = modelClass.options;

const classOf = (row: Row): ModelClass | undefined =>
	CLASSES.find((name) => row.class === name) ??
	CLASSES.find((name) => row.id === `fornace-${name}` || row.id === name) ??
	CLASSES.find((name) => aliasTarget(row) === `fornace-${name}`);

/** Lower is better: the group that is named for its class, then other groups, then aliases. */
function preference(row: Row): number {
	const name = classOf(row);
	if (aliasTarget(row) !== undefined) return 3;
	return row.id === `fornace-${name}` ? 0 : row.id === name ? 1 : 2;
}

/** Each model's class, with the best choice of each class first. Astra has none, so no class leads to it. */
export const classesOf = (catalog: Catalog, provider: ProviderId): ClassifiedModels["models"] =>
	routesOf(catalog, provider)
		.map((route) => ({ route, order: preference(route) }))
		.sort((a, b) => a.order - b.order)
		.map(({ route }) =>
			isOnlyByName(route) ? { id: route.id, onlyByName: true } : { id: route.id, class: classOf(route) },
		);

/** The model that Pi starts with when the user has chosen none. */
export function defaultModelId(models: ClassifiedModels["models"]): string | undefined {
	const ofClass = CLASSES.flatMap((name) => models.find((model) => model.class === name) ?? []);
	return (ofClass[0] ?? models.find((model) => !model.onlyByName))?.id;
}
