import { readFileSync, statSync } from "node:fs";
import { writeFileAtomically } from "@pi-bellows/extension-kit/config";
import { errorMessage } from "@pi-bellows/extension-kit/text";
import * as z from "zod/mini";
import { lenient } from "../catalog/row.ts";
import { isOffline, MAX_JSON_BYTES, requestJson } from "../http.ts";
import { EXIT, type SetupDialog, SetupStop } from "./dialog.ts";

export const FRONTIER_URL = "https://ffrappo.github.io/pi-frontier/data/frontier_final.json";
const DAY_MS = 24 * 60 * 60 * 1000;

const tokens = lenient(z.int().check(z.positive()));
const price = lenient(z.number().check(z.nonnegative()));
const modalities = lenient(z.array(z.string()));

const frontierModel = z.object({
	model_key: z.string(),
	tier: lenient(z.string()),
	release_date: lenient(z.string()),
	max_input_tokens: tokens,
	max_output_tokens: tokens,
	input_cost: price,
	output_cost: price,
	reasoning: lenient(z.boolean()),
	modalities: lenient(z.object({ input: modalities, output: modalities })),
});
/** What pi-frontier knows of a model. Costs are in USD per token. */
export type FrontierModel = z.infer<typeof frontierModel>;

function parseFrontier(json: unknown): FrontierModel[] {
	const models = Array.isArray(json) ? json.flatMap((raw) => z.safeParse(frontierModel, raw).data ?? []) : [];
	if (models.length === 0) throw new Error('it is not a list of models, each with a "model_key"');
	return models;
}

export function readFrontierFile(path: string): FrontierModel[] {
	try {
		const stats = statSync(path, { throwIfNoEntry: false });
		if (!stats?.isFile() || stats.size > MAX_JSON_BYTES) throw new Error("it must be a file of at most 32 MiB");
		return parseFrontier(JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path))));
	} catch (error) {
		// The parser quotes the text around the fault, and the wrong file could hold a key.
		throw new SetupStop(
			EXIT.usage,
			`${path}: ${error instanceof SyntaxError ? "it is not valid JSON" : errorMessage(error)}.`,
		);
	}
}

function readCache(path: string): { models: FrontierModel[]; saved: Date } | undefined {
	try {
		return { models: readFrontierFile(path), saved: statSync(path).mtime };
	} catch {
		return undefined;
	}
}

export interface FrontierSource {
	url: string;
	cachePath: string;
	env: NodeJS.ProcessEnv;
	signal?: AbortSignal;
}

/** Today's data: downloaded at most once a day, and an older copy if that fails. */
export async function dailyFrontier(
	{ url, cachePath, env, signal }: FrontierSource,
	dialog: SetupDialog,
): Promise<FrontierModel[]> {
	const cached = readCache(cachePath);
	if (cached && Math.abs(Date.now() - cached.saved.getTime()) < DAY_MS) return cached.models;
	let models: FrontierModel[];
	try {
		if (isOffline(url, env)) throw new Error("PI_OFFLINE is set");
		models = parseFrontier(await requestJson(url, { timeoutMs: 30_000, signal }));
	} catch (error) {
		const failure = `Could not get the pi-frontier data from ${url}: ${errorMessage(error)}.`;
		if (!cached) throw new SetupStop(EXIT.unavailable, `${failure} Give a copy with --frontier FILE.`);
		dialog.show(`${failure} Using the copy of ${cached.saved.toISOString().slice(0, 10)}.`, "warning");
		return cached.models;
	}
	try {
		writeFileAtomically(cachePath, JSON.stringify(models));
	} catch (error) {
		dialog.show(`Could not keep the pi-frontier data: ${errorMessage(error)}`, "warning");
	}
	return models;
}
