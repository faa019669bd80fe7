import type { Api, Model } from "@earendil-works/pi-ai";
import { SettingsManager } from "@earendil-works/pi-coding-agent";
import { autoConfig, autoLimit } from "@pi-bellows/auto-trigger/rule";
import { manticeLimit } from "@pi-bellows/catalog/rule";
import type { CompactionSettings, Limit } from "@pi-bellows/compaction-core";
import { earlyLimit } from "@pi-bellows/early-trigger/rule";
import { type ConfigFile, type SuiteConfig, suiteConfig } from "@pi-bellows/extension-kit/config";
import { errorMessage } from "@pi-bellows/extension-kit/text";
import { gateConfig, gateLimit } from "@pi-bellows/gate-trigger/rule";
import { EXIT, Failure } from "../failure.ts";
import { agentDir } from "../sessions/locate.ts";
import { tell } from "../terminal/output.ts";
import type { LimitFlag } from "../values.ts";
import type { WarmingMode } from "./bill.ts";
import { type FindModel, loadModels, type ModelChoice } from "./models.ts";

export interface ConfigurationFlags {
	limit?: LimitFlag;
	keep?: number;
	notes?: SuiteConfig["notes"];
	model?: string;
	window?: number;
}

/** The user's Pi and pi-bellows settings, with the flags laid over them. */
export interface Configuration {
	models: ModelChoice;
	compactionOf(model: Model<Api>): CompactionSettings;
	limitsOf(model: Model<Api>): Limit[];
	writesNotes: boolean;
	summaryModel?: Model<Api>;
	warming: WarmingMode;
}

function settingsOf<Value>(file: ConfigFile<Value>): Value {
	const { value, error } = file.read();
	if (error !== undefined) throw new Failure(EXIT.usage, error);
	return value;
}

function named(find: FindModel, name: string): Model<Api> | undefined {
	const [provider = "", ...id] = name.split("/");
	return find(provider, id.join("/"));
}

function piSettings(): SettingsManager {
	// Sessions of many projects are replayed together, so no project's settings apply.
	const settings = SettingsManager.create(process.cwd(), agentDir(), { projectTrusted: false });
	const [fault] = settings.drainErrors();
	if (fault) throw new Failure(EXIT.usage, `Pi's settings.json in ${agentDir()}: ${errorMessage(fault.error)}`);
	return settings;
}

/** One limit for every model, in place of all triggers. */
export function fixedLimit(limit: LimitFlag): Configuration["limitsOf"] {
	return ({ contextWindow }) => {
		const tokens = "tokens" in limit ? limit.tokens : Math.floor((contextWindow * limit.percent) / 100);
		return [{ source: "--limit", tokens, configured: true, evenIfDisabled: true }];
	};
}

function triggerLimits(): Configuration["limitsOf"] {
	const [gate, auto] = [settingsOf(gateConfig(agentDir())), settingsOf(autoConfig(agentDir()))];
	return (model) =>
		[gateLimit(gate, model), autoLimit(auto, model), earlyLimit(model), manticeLimit(model)].filter((limit) => !!limit);
}

export async function loadConfiguration(flags: ConfigurationFlags): Promise<Configuration> {
	const find = await loadModels(agentDir(), (text) => tell("warning", text));
	const model = flags.model === undefined ? undefined : named(find, flags.model);
	if (flags.model !== undefined && !model) {
		throw new Failure(EXIT.usage, `Pi lists no model "${flags.model}". Give provider/id, as in pi --list-models.`);
	}
	const suite = settingsOf(suiteConfig(agentDir()));
	const summaryModel = suite.summaryModel ? named(find, suite.summaryModel) : undefined;
	if (suite.summaryModel && !summaryModel) {
		tell("warning", `Pi lists no model "${suite.summaryModel}", so notes are priced as the session's model.`);
	}
	const settings = piSettings();
	return {
		models: { find, model, window: flags.window },
		compactionOf(of) {
			const compaction = settings.getCompactionSettings(of);
			return { ...compaction, keepRecentTokens: flags.keep ?? compaction.keepRecentTokens };
		},
		limitsOf: flags.limit ? fixedLimit(flags.limit) : triggerLimits(),
		writesNotes: (flags.notes ?? suite.notes) !== "off",
		summaryModel,
		warming: settings.getCacheWarmingMode(),
	};
}
