import type { AssistantMessage, Usage } from "@earendil-works/pi-ai";
import type { SessionEntry } from "@earendil-works/pi-coding-agent";
import { callsOf, excerpt, redact, textOf } from "@pi-bellows/compaction-core";
import type { WorkerProgress, WorkerSpec, WorkerStatus } from "@pi-bellows/contracts";
import { plainLine } from "@pi-bellows/extension-kit";
import type { Child } from "./process/child.ts";
import { WRAP_UP_MESSAGE } from "./process/link.ts";
import type { SessionTail } from "./session-tail.ts";

export interface Ending {
	status: "completed" | "yielded" | "failed" | "aborted";
	reason?: string;
}

/** What a worker's session file says about its current round. */
interface RoundLog {
	turns: number;
	/** Its newest words, which are its result. */
	output: string;
	/** Its newest reply, unless a message or a tool result has followed. */
	finalReply?: AssistantMessage;
	/** When its newest message was stored. */
	at?: number;
	/** What its newest request cost. */
	turnTokens: number;
	/** Why it was told to wrap up. */
	wrappedUp?: string;
}

export const allTokens = (usage: Usage): number => usage.input + usage.output + usage.cacheRead + usage.cacheWrite;

/** One line that is safe to show anywhere. */
export const brief = (text: string, maxBytes = 240): string =>
	excerpt(plainLine(redact(excerpt(text, 4 * maxBytes))), maxBytes);

export const emptyLog = (): RoundLog => ({ turns: 0, output: "", turnTokens: 0 });

export class Worker {
	readonly spec: WorkerSpec;
	progress: WorkerProgress;
	log = emptyLog();
	/** Its own session file, then those of the workers below it. */
	tails: SessionTail[] = [];
	child: Child | undefined;
	/** Why it is queued but may not start. */
	hold: string | undefined;
	spawning = false;
	/** The newest round whose result the parent has. */
	deliveredRound = 0;
	/** How many tool calls will return its result. */
	watchers = 0;
	tokens = 0;
	cost = 0;
	servedBy: string | undefined;
	lastAction: string | undefined;
	updatedAt: number;

	constructor(spec: WorkerSpec, progress: WorkerProgress) {
		this.spec = spec;
		this.progress = progress;
		this.updatedAt = progress.queuedAt;
	}

	get ended(): boolean {
		return this.progress.status !== "queued" && this.progress.status !== "running";
	}

	/** It will end without anyone's help. */
	get busy(): boolean {
		return !this.ended && this.status !== "paused";
	}

	get unread(): boolean {
		return this.ended && this.deliveredRound < this.progress.round;
	}

	get status(): WorkerStatus {
		const { status } = this.progress;
		if (status === "queued") return this.hold ? "paused" : status;
		if (status === "running") return this.spawning ? "spawning" : status;
		return status === "completed" && this.child ? "idle" : status;
	}

	get reason(): string | undefined {
		return this.status === "paused" ? this.hold : this.progress.reason;
	}

	/** How its round ended, if its session file shows that it did. */
	get loggedEnding(): Ending | undefined {
		if (this.progress.inbox.length > 0 || this.log.finalReply?.stopReason !== "stop") return undefined;
		return this.log.wrappedUp ? { status: "yielded", reason: this.log.wrappedUp } : { status: "completed" };
	}

	/** Takes the next entry of its own session file. */
	observe(entry: SessionEntry): void {
		const at = Date.parse(entry.timestamp);
		if (at < Math.floor(this.progress.queuedAt)) return;
		const { log } = this;
		if (entry.type === "custom_message" && entry.customType === WRAP_UP_MESSAGE) log.wrappedUp = String(entry.details);
		if (entry.type !== "message") return;
		const { message } = entry;
		log.at = at;
		log.finalReply = undefined;
		if (message.role === "user") {
			const text = textOf(message);
			this.progress.inbox = this.progress.inbox.filter((item) => item.at > at || !text.includes(item.text));
		}
		if (message.role !== "assistant") return;
		log.finalReply = message;
		const remark = textOf(message).trim();
		if (remark) log.output = remark;
		if (message.stopReason === "error" || message.stopReason === "aborted") return;
		log.turns++;
		log.turnTokens = message.usage ? allTokens(message.usage) : 0;
		this.servedBy = message.responseModel ?? message.model;
		const call = callsOf(message).at(-1);
		const path = typeof call?.arguments.path === "string" ? ` ${call.arguments.path}` : "";
		this.lastAction = brief(call ? call.name + path : remark) || this.lastAction;
	}
}
