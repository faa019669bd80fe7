import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { matchesKey } from "@earendil-works/pi-tui";
import {
	backendChanged,
	compacted,
	compactionFailed,
	currentGoal,
	currentWorkers,
	goalChanged,
	notesChanged,
	workerChanged,
} from "@pi-bellows/contracts";
import type { Host } from "@pi-bellows/extension-kit";
import { BranchIndex } from "./branch-index.ts";
import { shortPath } from "./changed-files.ts";
import { contextFacts } from "./context-facts.ts";
import { GitStatus } from "./git-status.ts";
import type { SessionFacts, Snapshot } from "./snapshot.ts";
import { byUrgency } from "./worker-order.ts";

/**
 * The state behind every view. An event only marks it as changed, and the work is done when a frame asks for it, so a
 * burst of events costs one update and a hidden sidebar costs none.
 */
export class Store {
	/** Called when a new frame is needed. */
	onChange = (): void => {};
	/** Called after each new snapshot. */
	onSnapshot = (): void => {};
	#index: BranchIndex | undefined;
	#snapshot: Snapshot | undefined;
	#leafId: string | null = null;
	#gitRevision = 0;
	readonly #backends = new Map<string, string>();
	readonly #git: GitStatus;
	readonly #host: Host;
	readonly #ctx: ExtensionContext;

	constructor(host: Host, ctx: ExtensionContext) {
		this.#host = host;
		this.#ctx = ctx;
		const { changed } = this;
		this.#git = new GitStatus(ctx.cwd, host.signal, changed);
		const { pi, bus } = host;
		bus.on(compacted, changed);
		bus.on(compactionFailed, changed);
		bus.on(notesChanged, changed);
		bus.on(goalChanged, changed);
		bus.on(workerChanged, changed);
		bus.on(backendChanged, ({ provider, route, backend }) => {
			this.#backends.set(`${provider}/${route}`, backend);
			changed();
		});
		// It follows every extension's start, so whoever started after the sidebar has now added its tools and can answer.
		pi.on("resources_discover", () => {
			this.#index?.measureSetup();
			changed();
		});
		// A command can change the limit, and no event says so. By the next tick of the loop it has run.
		ctx.ui.onTerminalInput((data) => void (matchesKey(data, "enter") && setImmediate(changed)));
		pi.on("model_select", changed);
		pi.on("thinking_level_select", changed);
		pi.on("agent_settled", () => this.expireGit());
		pi.on("session_tree", () => {
			this.#index = undefined;
			this.expireGit();
		});
	}

	/** Drops the snapshot, and asks for a frame. */
	readonly changed = (): void => {
		this.#snapshot = undefined;
		if (!this.#host.signal.aborted) this.onChange();
	};

	/** The branch as it is now. */
	get index(): BranchIndex {
		if (!this.#index?.catchUp()) this.#index = new BranchIndex(this.#host, this.#ctx);
		return this.#index;
	}

	/** The same object until something changes. Pi draws a frame after it appends an entry, which is noticed here. */
	get snapshot(): Snapshot {
		const leafId = this.#ctx.sessionManager.getLeafId();
		if (this.#snapshot && leafId === this.#leafId) return this.#snapshot;
		const { index } = this;
		const { bus } = this.#host;
		this.#leafId = leafId;
		this.#snapshot = {
			context: contextFacts(this.#host, this.#ctx, index),
			goal: bus.ask(currentGoal, {})[0],
			workers: byUrgency(bus.ask(currentWorkers, {})[0]?.workers ?? []),
			prompts: index.prompts,
			compactedPrompts: index.compactedPrompts,
			summaryOf: ({ id }) => index.summaries.of(id).summary,
			files: index.files.newestFirst,
			gitStateOf: (file) => this.#git.stateOf(file),
			session: this.#sessionFacts(index),
		};
		queueMicrotask(this.onSnapshot);
		return this.#snapshot;
	}

	/** Has git asked again when its state is next shown. */
	expireGit(): void {
		this.#gitRevision++;
		this.changed();
	}

	/** Brings git's state up to date, for a view that shows it. */
	refreshGit(): void {
		const { files } = this.index;
		this.#git.refresh(`${this.#gitRevision}:${files.revision}`, files.newestFirst.length > 0);
	}

	#sessionFacts({ lastReply }: BranchIndex): SessionFacts {
		const { model, cwd } = this.#ctx;
		const answeredLast = model && lastReply?.provider === model.provider && lastReply.model === model.id;
		const name = model && `${model.provider}/${model.id}`;
		const backend = this.#backends.get(name ?? "") ?? (answeredLast ? lastReply.responseModel : undefined);
		return {
			folder: shortPath(cwd),
			gitBranch: this.#git.branch,
			model: name,
			thinking: model?.reasoning ? this.#host.pi.getThinkingLevel() : undefined,
			backend: backend === model?.id ? undefined : backend,
		};
	}
}
