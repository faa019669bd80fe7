import type { ClassifierApi, ClassifierModel, ClassifierResult, Usage } from "@earendil-works/pi-ai";
import type { ModelRegistry } from "@earendil-works/pi-coding-agent";
import { headOf, redact } from "@pi-bellows/compaction-core";
import { addUsage, formatDuration, plainLine } from "@pi-bellows/extension-kit/text";
import { CONFIG_NAME, type Settings } from "./config.ts";
import { Decline } from "./decline.ts";
import { type Judge, TooLarge } from "./scoring.ts";

export const AUTOMATIC_WAIT_MILLISECONDS = 10_000;
export const MANUAL_REQUEST_MILLISECONDS = 120_000;

const ERROR_BYTES = 300;
const TOO_LARGE = /max_tokens_exceeded|\(413\)|context (?:size|length|window)/i;

type Classifier = ClassifierModel<ClassifierApi>;

/** A judge for one compaction. Closing it cancels whatever is still in flight. */
export interface PiJudge extends Judge {
	/** The sum of what was billed so far. */
	readonly usage: Usage | undefined;
	close(): void;
}

/** The classifier that the settings name. Pi need not list the Jev version that a user pins. */
export function findClassifier(registry: ModelRegistry, { provider, model: id }: Settings): Classifier {
	const listed = registry.getModelsOfType("classifier", provider);
	const jevs = listed.filter((model) => /jev/i.test(model.id));
	const newest =
		jevs.find((model) => model.id.endsWith("latest")) ??
		jevs.toSorted((a, b) => b.id.localeCompare(a.id, "en", { numeric: true }))[0];
	const model = listed.find((candidate) => candidate.id === id) ?? (newest && { ...newest, id: id ?? newest.id });
	if (model) return model;
	const known = listed.map((candidate) => candidate.id).join(", ") || "none";
	throw new Decline(`Pi has no classifier ${provider}/${id ?? "jev"}; of that provider it has: ${known}`);
}

/** Whether there is a key, or the provider needs none. */
export const hasCredentials = async (registry: ModelRegistry, settings: Settings, signal?: AbortSignal) =>
	Boolean(settings.apiKey) ||
	(await registry.getAvailableOfType("classifier", settings.provider, { signal })).length > 0;

export const missingKey = ({ provider }: Settings): string =>
	`there is no key for ${provider}: ${provider === "typesafe" ? "set TYPESAFE_API_KEY" : "use /login"}, ` +
	`or set "apiKey" in the global ${CONFIG_NAME}`;

/** The setting is a full endpoint, whatever its path. A bare `/v1` is taken for a base, as in Pi's models.json. */
const endpointOf = (url: string): string => url.replace(/(\/v\d+)\/?$/, "$1/systemone");

function probabilitiesOf({ answers, stopReason, errorMessage = "" }: ClassifierResult, ids: string[], key?: string) {
	if (stopReason !== "stop") {
		// A server may quote the key that it refuses.
		const reason = plainLine(redact(key ? errorMessage.replaceAll(key, "[redacted]") : errorMessage));
		throw new (TOO_LARGE.test(reason) ? TooLarge : Decline)(headOf(reason, ERROR_BYTES) || "the request failed");
	}
	return Object.fromEntries(
		ids.map((id) => {
			const answer = answers[id];
			const score = answer?.type === "bool" ? answer.probability : Number.NaN;
			if (!(score >= 0 && score <= 1)) throw new Decline(`Jev gave the invalid score ${score}; a score is from 0 to 1`);
			return [id, score];
		}),
	);
}

/** Settles with `work`, or rejects as soon as `signal` aborts, even if a provider ignores it. */
function until<Value>(signal: AbortSignal, work: Promise<Value>): Promise<Value> {
	return new Promise((resolve, reject) => {
		const stop = () => reject(signal.reason);
		signal.addEventListener("abort", stop);
		if (signal.aborted) stop();
		work.then(resolve, reject).finally(() => signal.removeEventListener("abort", stop));
	});
}

/** Reaches the configured classifier through Pi, which supplies the credentials, retries and prices. */
export async function connectJudge(
	registry: ModelRegistry,
	settings: Settings,
	{ signal: outer, automatic }: { signal: AbortSignal; automatic: boolean },
): Promise<PiJudge> {
	const { baseUrl, requestTimeoutMs } = settings;
	const model = findClassifier(registry, settings);
	const stop = new AbortController();
	const signal = AbortSignal.any([outer, stop.signal]);
	const giveUpAfter = (milliseconds: number) => {
		const reason = new Decline(`Jev did not answer within ${formatDuration(milliseconds)}`);
		return milliseconds > 0 ? setTimeout(() => stop.abort(reason), milliseconds) : undefined;
	};
	const deadline = giveUpAfter(automatic && requestTimeoutMs === undefined ? AUTOMATIC_WAIT_MILLISECONDS : 0);
	try {
		if (!(await until(signal, hasCredentials(registry, settings, signal)))) throw new Decline(missingKey(settings));
	} catch (error) {
		clearTimeout(deadline);
		throw error;
	}

	const options = {
		signal,
		apiKey: settings.apiKey || undefined,
		fetch: baseUrl ? (_url: unknown, init?: RequestInit) => fetch(endpointOf(baseUrl), init) : undefined,
	};
	let usage: Usage | undefined;
	return {
		contextWindow: model.contextWindow,
		get usage() {
			return usage;
		},
		async ask(context) {
			// Pi's own `timeoutMs` is for each attempt, so its retries would triple the wait.
			const timer = giveUpAfter(requestTimeoutMs ?? MANUAL_REQUEST_MILLISECONDS);
			const answered = registry.classify(baseUrl ? { ...model, baseUrl } : model, context, options);
			const result = await until(signal, answered).finally(() => clearTimeout(timer));
			if (result.usage) usage = addUsage(usage, result.usage);
			const key = options.apiKey ?? (result.errorMessage && (await registry.getApiKeyForProvider(model.provider)));
			return probabilitiesOf(result, Object.keys(context.questions), key);
		},
		close() {
			clearTimeout(deadline);
			stop.abort();
		},
	};
}
