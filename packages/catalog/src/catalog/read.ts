import { formatCount, plainLine } from "@pi-bellows/extension-kit/text";
import * as z from "zod/mini";
import { completeLegacyRow, LEGACY_OUTPUT, LEGACY_WINDOW } from "./legacy.ts";
import { isMaxRow, isOnlyByName, type Route, type Row, rowSchema } from "./row.ts";

/** `fornace-max` and `max` need more than this. A window so small there is a stale default, not the real one. */
export const UNSAFE_MAX_WINDOW = 128_000;
const MAX_ROWS = 50_000;
const MAX_ID_LENGTH = 256;
const MANY_MODELS = 1000;
const NAMES_SHOWN = 20;

/** A catalog from which no model may be registered. */
export class UnsafeCatalogError extends Error {}

export interface Catalog {
	/** Every row with an id. Reading these again gives the same catalog. */
	rows: Row[];
	/** The usable chat rows by id, with Astra last: where Pi must guess, it takes the first. */
	routes: Route[];
	/** The chat rows that were left out, with the fields that are missing or invalid. */
	skipped: { id: string; fields: string[] }[];
	/** No row has capability fields. */
	legacy: boolean;
}

const isTokenCount = (value: unknown): boolean => Number.isSafeInteger(value) && (value as number) > 0;

function invalidFields(row: Row): string[] {
	const valid = {
		id: row.id.length <= MAX_ID_LENGTH && plainLine(row.id) === row.id,
		mode: Boolean(row.mode),
		context_window: isTokenCount(row.context_window),
		max_output_tokens: isTokenCount(row.max_output_tokens),
	};
	return Object.entries(valid).flatMap(([field, isValid]) => (isValid ? [] : field));
}

function checkMaxRow(row: Row, fields: string[]): void {
	if (fields.length > 0) throw new UnsafeCatalogError(`its row "${row.id}" has no valid ${fields.join(" or ")}`);
	if ((row as Route).context_window > UNSAFE_MAX_WINDOW) return;
	throw new UnsafeCatalogError(
		`its row "${row.id}" has a window of ${row.context_window} tokens, and must have more than ${UNSAFE_MAX_WINDOW}`,
	);
}

const byChoiceThenId = (a: Row, b: Row): number =>
	Number(isOnlyByName(a)) - Number(isOnlyByName(b)) || (a.id < b.id ? -1 : 1);

/** Checks a reply to `GET /models`. Throws if none of it can be used. */
export function readCatalog(reply: unknown): Catalog {
	const data = (reply as { data?: unknown } | null)?.data;
	if (!Array.isArray(data)) throw new Error('its reply has no "data" list');
	if (data.length > MAX_ROWS) throw new Error(`it lists ${data.length} rows, over the limit of ${MAX_ROWS}`);
	const rows = data.flatMap((raw) => z.safeParse(rowSchema, raw).data ?? []);
	if (rows.length === 0) throw new Error("it lists no models");

	const legacy = !rows.some((row) => row.mode);
	const routes = new Map<string, Route>();
	const skipped: Catalog["skipped"] = [];
	for (const row of legacy ? rows.map(completeLegacyRow) : rows) {
		if (row.mode && row.mode !== "chat") continue;
		const fields = invalidFields(row);
		if (isMaxRow(row)) checkMaxRow(row, fields);
		if (fields.length > 0) skipped.push({ id: plainLine(row.id).slice(0, MAX_ID_LENGTH), fields });
		else if (!routes.has(row.id)) routes.set(row.id, row as Route);
	}
	return { rows, routes: [...routes.values()].sort(byChoiceThenId), skipped, legacy };
}

/** What the user should know about a catalog that is in use. */
export function warningsOf({ routes, skipped, legacy }: Catalog): string[] {
	const named = skipped.slice(0, NAMES_SHOWN).map(({ id, fields }) => `${id} (no valid ${fields.join(" or ")})`);
	if (skipped.length > NAMES_SHOWN) named.push(`and ${skipped.length - NAMES_SHOWN} more, which "bellows audit" lists`);
	return [
		legacy &&
			`Mantice: LEGACY CATALOG. The gateway sends no capability fields, so models are classified by name, and a missing window or output limit is taken as ${LEGACY_WINDOW} or ${LEGACY_OUTPUT} tokens. Upgrade the gateway.`,
		skipped.length > 0 && `Mantice skipped ${formatCount(skipped.length, "incomplete row")}: ${named.join(", ")}.`,
		routes.length === 0 && "Mantice: the gateway lists no usable chat model.",
		routes.length > MANY_MODELS &&
			`Mantice lists ${routes.length} chat models. All are registered; /scoped-models narrows the choice.`,
	].filter((warning) => warning !== false);
}
