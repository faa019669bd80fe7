import type { ExtensionContext, ModelRegistry } from "@earendil-works/pi-coding-agent";
import { noticeEntry } from "@pi-bellows/contracts";
import { errorMessage, formatCount, formatDuration, formatTokens, type Host } from "@pi-bellows/extension-kit";
import type { JevConfig, Settings } from "./config.ts";
import {
	AUTOMATIC_WAIT_MILLISECONDS,
	findClassifier,
	hasCredentials,
	MANUAL_REQUEST_MILLISECONDS,
	missingKey,
} from "./pi-judge.ts";
import { ENGINE_NAME, newestState } from "./stored.ts";

/** A URL without the parts that can hold a key. */
function publicPart(url: string): string {
	const parsed = URL.parse(url);
	return parsed ? parsed.origin + parsed.pathname : "the provider's endpoint";
}

async function describeRoute(registry: ModelRegistry, settings: Settings): Promise<string[]> {
	try {
		const model = findClassifier(registry, settings);
		const source = settings.apiKey ? "set in the global file" : "supplied by Pi";
		return [
			`Model: ${model.provider}/${model.id} at ${publicPart(settings.baseUrl ?? model.baseUrl)}`,
			`Key: ${(await hasCredentials(registry, settings)) ? source : missingKey(settings)}`,
		];
	} catch (error) {
		return [`Model: ${errorMessage(error)}`];
	}
}

function describeSettings(settings: Settings): string[] {
	const [automatic, manual] = [AUTOMATIC_WAIT_MILLISECONDS, MANUAL_REQUEST_MILLISECONDS].map(formatDuration);
	const { enabled: _enabled, apiKey: _key, provider: _provider, model: _model, baseUrl: _url, ...shown } = settings;
	const values = {
		keepThreshold: "unset (scores are ranked into the budget)",
		maxRequestTokens: "unset (the model's window)",
		requestTimeoutMs: `unset (${automatic} in all; for /compact, ${manual} a request)`,
		goal: "unset (the last three prompts)",
		...shown,
	};
	return Object.entries(values).map(([name, value]) => `  ${name}: ${value}`);
}

/** What came of Jev's last try on this branch. */
function describeOutcome(host: Host, ctx: ExtensionContext): string {
	const branch = ctx.sessionManager.getBranch();
	for (const entry of branch.toReversed()) {
		const notice = host.read(noticeEntry, entry);
		const skipped = notice?.skipped.find(({ engine }) => engine === ENGINE_NAME);
		if (skipped) return `declined: ${skipped.reason}`;
		if (notice?.engine === ENGINE_NAME) break;
	}
	const state = newestState(branch, host.warnOnce);
	if (!state) return "none yet";
	const { kept, cut, dropped, pinned, scored, foldedMessages, tokensBefore, tokensAfter, requests } = state.stats;
	return [
		`compacted ${formatTokens(tokensBefore)} tokens to ${formatTokens(tokensAfter)}.`,
		`Scored ${formatCount(scored, "call")} in ${formatCount(requests, "request")}.`,
		`Results: ${kept} kept, ${cut} cut, ${dropped} dropped, ${pinned} pinned.`,
		foldedMessages > 0 && `Folded the oldest ${formatCount(foldedMessages, "message")}.`,
		state.caveat,
	]
		.filter(Boolean)
		.join(" ");
}

export interface Standing {
	config: JevConfig;
	/** Why Jev does not run, if it does not. */
	off?: string;
	/** Why Jev declined its last try in this process. No entry records that if the next engine failed too. */
	declined?: string;
}

/** The text of `/fast-jev-status`. */
export async function describeStatus(host: Host, ctx: ExtensionContext, standing: Standing): Promise<string> {
	const { config, off, declined } = standing;
	const { settings } = config;
	return [
		off ? `Jev is off: ${off}` : `Jev is on${config.error ? `, and declines: ${config.error}` : "."}`,
		`Files: ${config.files.join(", ") || "none"}`,
		...config.warnings,
		...(settings ? [...(await describeRoute(ctx.modelRegistry, settings)), "Settings:"] : []),
		...(settings ? describeSettings(settings) : []),
		`Last outcome: ${declined ? `declined: ${declined}` : describeOutcome(host, ctx)}`,
	].join("\n");
}
