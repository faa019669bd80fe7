import type { Api, Model } from "@earendil-works/pi-ai";
import type { ExtensionContext, SessionEntry } from "@earendil-works/pi-coding-agent";
import { newestNotes } from "@pi-bellows/compaction-core";
import { DIGEST, summarize, summaryModelOf } from "@pi-bellows/compactor";
import {
	compacted,
	contextStatus,
	currentGoal,
	goalChanged,
	type NotesState,
	notesAttemptEntry,
	notesChanged,
	notesEntry,
	notesStatus,
} from "@pi-bellows/contracts";
import {
	type ConfigFile,
	entriesAfter,
	errorMessage,
	type Host,
	providerError,
	type SuiteConfig,
	suiteConfig,
} from "@pi-bellows/extension-kit";

/** The kind of the usage entries for notes. */
export const NOTES_USAGE = "notes";

const MAX_ATTEMPTS = 2;
const THIS_MACHINE = /^(.+\.)?localhost$|^127\.\d+\.\d+\.\d+$|^0\.0\.0\.0$|^\[::1?\]$/;

/** Such a model usually serves one request at a time, so notes would hold up the agent. */
const isLocal = ({ baseUrl }: Model<Api>): boolean => THIS_MACHINE.test(URL.parse(baseUrl)?.hostname ?? "");

/** Writes Pi's summary in the background, shortly before the compaction that will carry it. */
export class NotesWriter {
	readonly #host: Host;
	readonly #config: ConfigFile<SuiteConfig>;
	readonly #settings: () => SuiteConfig | undefined;
	readonly #ctx: ExtensionContext;
	#writing: { cancel: AbortController; onlyWhileIdle: boolean } | undefined;
	#failure: string | undefined;

	constructor(host: Host, ctx: ExtensionContext) {
		const { pi, bus } = host;
		this.#host = host;
		this.#ctx = ctx;
		this.#config = suiteConfig(host.agentDir);
		this.#settings = this.#config.watch((error) =>
			host.warnOnce(`No notes or summaries are written until this is fixed. ${error}`),
		);
		const cancel = () => this.#writing?.cancel.abort();
		// A reply that has begun shows that the agent's own request is out, so that notes cannot delay it.
		pi.on("message_start", ({ message }) => {
			if (message.role === "assistant" && message.stopReason === "pending") this.#consider(false);
		});
		pi.on("agent_settled", ({ aborted }) => {
			if (ctx.hasUI && !aborted) this.#consider(true);
		});
		pi.on("before_agent_start", () => {
			if (this.#writing?.onlyWhileIdle) cancel();
			// A bad edit is reported at the next prompt, and not only once notes are due.
			this.#settings();
		});
		pi.on(
			"session_before_compact",
			({ reason }) => void (reason === "manual" && this.#writing?.onlyWhileIdle && cancel()),
		);
		pi.on("session_before_tree", () => void cancel());
		pi.on("session_tree", () => this.#publish());
		bus.on(goalChanged, ({ goal }) => goal?.status === "outOfBudget" && cancel());
		bus.on(compacted, () => {
			this.#failure = undefined;
			this.#publish();
		});
		bus.answer(notesStatus, () => ({ state: this.#state() }));
	}

	/** What has happened since the last compaction. Notes that were late for that one do not count for the next. */
	#progress(): { attempts: number; ready: boolean } {
		const { read } = this.#host;
		const { entries } = entriesAfter(this.#ctx.sessionManager, ({ type }) => type === "compaction");
		const reaches = new Set(entries.map((entry) => read(notesEntry, entry)?.throughId));
		return {
			attempts: entries.filter((entry) => read(notesAttemptEntry, entry)).length,
			ready: entries.some(({ id }) => reaches.has(id)),
		};
	}

	#state(): NotesState {
		if (this.#config.read().value?.notes === "off") return "off";
		if (this.#writing) return "writing";
		return this.#progress().ready ? "ready" : this.#failure ? "failed" : "none";
	}

	describe(): string {
		const { value, error } = this.#config.read();
		if (!value) return `none until this is fixed: ${error}`;
		const state = this.#state();
		const words = {
			off: "off",
			writing: "being written",
			ready: "ready",
			none: "not due yet",
			failed: `failed: ${this.#failure}`,
		};
		return words[state];
	}

	#publish(): void {
		if (!this.#host.signal.aborted) this.#host.bus.emit(notesChanged, { state: this.#state() });
	}

	#consider(idle: boolean): void {
		const { bus, warnOnce } = this.#host;
		const [status] = this.#writing ? [] : bus.ask(contextStatus, { ctx: this.#ctx, onlyNearLimit: true });
		if (status?.engine !== DIGEST || status.notesFrom === undefined || status.tokens < status.notesFrom) return;
		const value = this.#settings();
		if (!value || value.notes === "off") return;
		const { attempts, ready } = this.#progress();
		if (ready || attempts >= MAX_ATTEMPTS || bus.ask(currentGoal, {})[0]?.status === "outOfBudget") return;
		try {
			const model = summaryModelOf(this.#host, this.#ctx);
			const onlyWhileIdle = value.notes === "auto" && isLocal(model);
			if (idle || !onlyWhileIdle) void this.#write(model, onlyWhileIdle);
		} catch (failure) {
			warnOnce(`No notes are written: ${errorMessage(failure)}`);
		}
	}

	async #write(model: Model<Api>, onlyWhileIdle: boolean): Promise<void> {
		const host = this.#host;
		const branch = (): SessionEntry[] => this.#ctx.sessionManager.getBranch();
		const cancel = new AbortController();
		const signal = AbortSignal.any([cancel.signal, host.signal]);
		this.#writing = { cancel, onlyWhileIdle };
		try {
			const entries = branch();
			host.store(notesAttemptEntry, {});
			this.#publish();
			const notes = await summarize(this.#ctx, model, {
				entries,
				kept: [],
				retry: false,
				signal,
				onUsage(usage) {
					if (!host.signal.aborted)
						host.pi.appendUsage({ kind: NOTES_USAGE, provider: model.provider, model: model.id, usage });
				},
			});
			// A `/compact` in the meantime wrote a summary that reaches further.
			if (newestNotes(branch())?.text === newestNotes(entries)?.text) host.store(notesEntry, notes);
			this.#failure = undefined;
		} catch (error) {
			if (!signal.aborted) this.#failure = providerError(errorMessage(error)).slice(0, 200);
		} finally {
			this.#writing = undefined;
			this.#publish();
		}
	}
}
