import type { AgentMessage } from "@earendil-works/pi-agent-core";
import type { AssistantMessage } from "@earendil-works/pi-ai";
import { calculateContextTokens, type ExtensionContext, type SessionEntry } from "@earendil-works/pi-coding-agent";
import { estimateTextTokens, isFailedAttempt } from "@pi-bellows/compaction-core";
import { noticeEntry, usageOf } from "@pi-bellows/contracts";
import { entriesAfter, type Host, preambleText } from "@pi-bellows/extension-kit";
import { SummaryLedger } from "../summaries/ledger.ts";
import { ChangedFiles } from "./changed-files.ts";
import { ContextTally } from "./context-tally.ts";
import type { LastCompaction, Prompt, Sample } from "./snapshot.ts";

const MAX_SAMPLES = 300;

/** What the sidebar knows of one branch. It reads the session once, and from then on only what was appended. */
export class BranchIndex {
	readonly entries: SessionEntry[] = [];
	readonly prompts: Prompt[] = [];
	readonly trend: Sample[] = [];
	readonly tally = new ContextTally();
	readonly files: ChangedFiles;
	/** Like the cost, it spans all branches: `/tree` refunds no attempt. */
	readonly summaries: SummaryLedger;
	cost = 0;
	compactedPrompts = 0;
	lastCompaction: LastCompaction | undefined;
	lastReply: AssistantMessage | undefined;
	#inputTokens = 0;
	#cachedTokens = 0;
	readonly #positions = new Map<string, number>();
	readonly #host: Host;
	readonly #ctx: ExtensionContext;
	readonly #session: ExtensionContext["sessionManager"];

	constructor(host: Host, ctx: ExtensionContext) {
		this.#host = host;
		this.#ctx = ctx;
		this.#session = ctx.sessionManager;
		this.files = new ChangedFiles(ctx.cwd);
		this.summaries = new SummaryLedger(host);
		for (const entry of this.#session.getEntries()) this.#account(entry);
		this.measureSetup();
		this.#append(this.#session.getBranch());
	}

	get cacheHitRate(): number | undefined {
		return this.#inputTokens > 0 ? this.#cachedTokens / this.#inputTokens : undefined;
	}

	/** Takes in what was appended. Returns false if the session has moved to another branch, which needs a new index. */
	catchUp(): boolean {
		const { anchor, entries: added } = entriesAfter(this.#session, ({ id }) => this.#positions.has(id));
		if (anchor?.id !== this.entries.at(-1)?.id) return false;
		for (const entry of added) this.#account(entry);
		if (added.some((entry) => entry.type === "message" && entry.message.role === "system")) this.measureSetup();
		this.#append(added);
		return true;
	}

	/** Estimates the system prompt and the tools again. */
	measureSetup(): void {
		this.tally.setupTokens = estimateTextTokens(preambleText(this.#host.pi, this.#ctx));
	}

	#account(entry: SessionEntry): void {
		this.cost += usageOf(entry)?.cost?.total ?? 0;
		this.summaries.add(entry);
	}

	#append(entries: readonly SessionEntry[]): void {
		for (const entry of entries) {
			this.#positions.set(entry.id, this.entries.push(entry) - 1);
			try {
				this.#add(entry);
			} catch {
				// Pi loads session files without validation, and one odd entry must not blank the sidebar.
				this.#host.warnOnce("The sidebar skipped a malformed entry of this session.");
			}
		}
		this.trend.splice(0, this.trend.length - MAX_SAMPLES);
		this.tally.append(entries);
	}

	#add(entry: SessionEntry): void {
		if (entry.type === "message") this.#addMessage(entry, entry.message);
		if (entry.type === "compaction") {
			const cut = this.#positions.get(entry.firstKeptEntryId) ?? this.entries.length - 1;
			this.compactedPrompts = this.prompts.findLastIndex(({ position }) => position < cut) + 1;
			const tokensAfter = this.tally.sizeAfter(this.entries.slice(cut));
			this.lastCompaction = {
				engine: "summary",
				timestamp: entry.timestamp,
				tokensBefore: entry.tokensBefore,
				tokensAfter,
			};
			this.trend.push({ tokens: tokensAfter, compaction: true });
		}
		const report = this.#host.read(noticeEntry, entry);
		if (report) {
			this.lastCompaction = { ...report, engine: report.engine ?? "shortening", timestamp: entry.timestamp };
			if (this.trend.at(-1)?.compaction) this.trend.pop();
			this.trend.push({ tokens: report.tokensAfter, compaction: true });
		}
	}

	#addMessage({ id, timestamp }: SessionEntry, message: AgentMessage): void {
		this.files.add({ id, message });
		if (message.role === "user") this.prompts.push({ id, timestamp, message, position: this.entries.length - 1 });
		if (message.role !== "assistant" || isFailedAttempt(message)) return;
		this.lastReply = message;
		const { usage } = message;
		const tokens = calculateContextTokens(usage);
		if (!(tokens > 0)) return;
		this.trend.push({ tokens, compaction: false });
		this.#inputTokens += usage.input + usage.cacheRead + usage.cacheWrite;
		this.#cachedTokens += usage.cacheRead;
	}
}
