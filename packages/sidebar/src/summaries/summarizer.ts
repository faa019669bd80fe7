import type { Api, Model } from "@earendil-works/pi-ai";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { visibleWidth } from "@earendil-works/pi-tui";
import { visibleHistory } from "@pi-bellows/compaction-core";
import { currentGoal, modelClasses, promptSummaryEntry } from "@pi-bellows/contracts";
import {
	type ConfigFile,
	errorMessage,
	findSummaryModel,
	formatCount,
	type Host,
	type SuiteConfig,
	suiteConfig,
} from "@pi-bellows/extension-kit";
import type { SidebarConfig } from "../config.ts";
import { firstWords, typedText } from "../state/prompt-text.ts";
import type { Prompt } from "../state/snapshot.ts";
import type { Store } from "../state/store.ts";
import { Cooldowns } from "./cooldown.ts";
import { requestSummary } from "./request.ts";

const NEWEST_PROMPTS = 10;
/** A prompt that fits its row is its own summary. */
const ROW_CELLS = 30;
const LONGEST_TIMER_MILLISECONDS = 2 ** 31 - 1;

/** The model to ask, or why there is none; and why it may not be asked now. */
interface Clearance {
	model?: Model<Api>;
	hold?: string;
	resumeAt?: number;
}

/** Has the newest prompts summarised, one at a time, while the sidebar shows. */
export class Summarizer {
	#writing: string | undefined;
	/** Set when an attempt could not be recorded. Nothing more is sent until the user retries. */
	#fault: string | undefined;
	#wakeUp: NodeJS.Timeout | undefined;
	readonly #host: Host;
	readonly #ctx: ExtensionContext;
	readonly #store: Store;
	readonly #config: ConfigFile<SidebarConfig>;
	readonly #suite: ConfigFile<SuiteConfig>;
	readonly #cooldowns: Cooldowns;

	constructor(host: Host, ctx: ExtensionContext, store: Store, config: ConfigFile<SidebarConfig>) {
		this.#host = host;
		this.#ctx = ctx;
		this.#store = store;
		this.#config = config;
		this.#suite = suiteConfig(host.agentDir);
		this.#cooldowns = new Cooldowns(host.agentDir);
		store.onSnapshot = () => void this.#advance();
		host.signal.addEventListener("abort", () => clearTimeout(this.#wakeUp));
	}

	status(): string {
		const { model, hold } = this.#clearance();
		const { summaries } = this.#store.index;
		const missing = this.#missing().map(({ id }) => summaries.of(id));
		const givenUp = this.#givenUp().length;
		const failure = missing.find((record) => record.failure)?.failure;
		return [
			model ? `Summaries are written by ${model.provider}/${model.id}.` : "Prompts show their first words.",
			hold && `No request is sent: ${hold}.`,
			`${summaries.written} written, ${missing.length - givenUp} to do, ${givenUp} given up; ` +
				`${formatCount(summaries.sent, "request")} sent.`,
			failure && `Last failure: ${failure}`,
		]
			.filter(Boolean)
			.join("\n");
	}

	/** Grants one more attempt to each prompt that has none left. A wait that the provider asked for still holds. */
	retry(): string {
		this.#fault = undefined;
		const givenUp = this.#givenUp();
		for (const { id } of givenUp) this.#host.store(promptSummaryEntry, { promptId: id, step: "granted" });
		void this.#advance();
		const { hold } = this.#clearance();
		const granted = `One more attempt for ${formatCount(givenUp.length, "prompt")}.`;
		return `${givenUp.length > 0 ? granted : "No summary was given up."}${hold ? `\nNo request is sent: ${hold}.` : ""}`;
	}

	/** The newest prompts that need a summary and have none, newest first. */
	#missing(): Prompt[] {
		const { prompts, summaries } = this.#store.index;
		return prompts
			.slice(-NEWEST_PROMPTS)
			.filter(({ id, message }) => !summaries.of(id).summary && visibleWidth(firstWords(message)) > ROW_CELLS)
			.reverse();
	}

	#givenUp(): Prompt[] {
		const { summaries } = this.#store.index;
		return this.#missing().filter(({ id }) => id !== this.#writing && summaries.of(id).attemptsLeft === 0);
	}

	#model(): Model<Api> | undefined {
		const { summaryModel } = this.#suite.settings();
		if (summaryModel) return findSummaryModel(this.#ctx, summaryModel);
		const provider = this.#ctx.model?.provider;
		if (!provider) return undefined;
		const models = this.#host.bus.ask(modelClasses, { provider })[0]?.models;
		const flash = models?.find((model) => model.class === "flash" && !model.onlyByName);
		return flash && this.#ctx.modelRegistry.find(provider, flash.id);
	}

	#clearance(): Clearance {
		try {
			if (!this.#config.settings().summaries) return { hold: `"summaries" is false in pi-bellows-sidebar.json` };
			const model = this.#model();
			if (!model) return { hold: `"summaryModel" is not set in pi-bellows.json, and this is no Mantice session` };
			if (this.#fault) return { model, hold: this.#fault };
			const goal = this.#host.bus.ask(currentGoal, {})[0];
			if (goal?.status === "paused") return { model, hold: "the goal is paused" };
			if (goal?.status === "outOfBudget" || goal?.atCeiling) return { model, hold: "the goal is out of budget" };
			const resumeAt = this.#cooldowns.until(model.provider);
			const seconds = Math.ceil((resumeAt - Date.now()) / 1000);
			return seconds > 0 ? { model, hold: `waiting ${seconds} s after a failure`, resumeAt } : { model };
		} catch (error) {
			this.#host.warnOnce(errorMessage(error));
			return { hold: errorMessage(error) };
		}
	}

	async #advance(): Promise<void> {
		if (this.#writing || this.#host.signal.aborted) return;
		clearTimeout(this.#wakeUp);
		try {
			const { summaries, entries } = this.#store.index;
			const next = this.#missing().find(({ id }) => summaries.of(id).attemptsLeft > 0);
			if (!next) return;
			const { model, hold, resumeAt } = this.#clearance();
			if (resumeAt) {
				const wait = Math.min(resumeAt - Date.now(), LONGEST_TIMER_MILLISECONDS);
				// It asks for a frame, which a hidden sidebar does not draw.
				this.#wakeUp = setTimeout(this.#store.changed, wait).unref();
			}
			if (!model || hold) return;
			const { id, position } = next;
			// Another extension may have withdrawn or replaced the prompt since.
			const [shown] = visibleHistory(entries.slice(position, position + 1), entries.slice(position + 1));
			if (shown) await this.#write(id, typedText(shown.message), model);
			else this.#host.store(promptSummaryEntry, { promptId: id, step: "refused", text: "the prompt was withdrawn" });
		} catch (error) {
			this.#fault = errorMessage(error);
			this.#host.warnOnce(`Prompt summaries stopped: ${this.#fault}`);
		}
	}

	async #write(promptId: string, prompt: string, model: Model<Api>): Promise<void> {
		const { pi, store, signal } = this.#host;
		this.#writing = promptId;
		try {
			store(promptSummaryEntry, { promptId, step: "sent" });
			const { step, text, usage, waitUntil } = await requestSummary(this.#ctx, model, prompt, signal);
			if (signal.aborted) return;
			if (usage.totalTokens > 0) {
				pi.appendUsage({ kind: "sidebar-summary", provider: model.provider, model: model.id, usage });
			}
			if (waitUntil) this.#cooldowns.extend(model.provider, waitUntil);
			store(promptSummaryEntry, { promptId, step, text });
		} finally {
			this.#writing = undefined;
		}
	}
}
