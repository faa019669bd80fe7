import type { SessionEntry } from "@earendil-works/pi-coding-agent";
import {
	type GoalRecord,
	type GoalStatusRecord,
	goalEntry,
	goalStatusEntry,
	readEntry,
	readReceipt,
	usageOf,
	type Warn,
} from "@pi-bellows/contracts";
import { GOAL_MESSAGE } from "./prompts.ts";

/** What a goal has spent, on every branch. */
export interface Account extends GoalRecord {
	parentTokens: number;
	childTokens: number;
	cacheTokens: number;
	cost: number;
	activeSeconds: number;
	/** The newest limits in the file, so that no branch brings back an older one. */
	limits?: Pick<GoalStatusRecord, "budget" | "ceiling">;
}

/**
 * What a goal pays for at one entry. An active goal pays for everything. A stopped one pays for the rest of its run,
 * then for summaries of its work, and for nothing once the user has spoken.
 */
type Charge = "everything" | "restOfRun" | "summaries" | "nothing";

interface Position {
	record?: GoalStatusRecord;
	charge: Charge;
	/** When the last message of this branch was stored. */
	messageAt: number;
}

const ROOT: Position = { charge: "nothing", messageAt: 0 };
const SUMMARY_KINDS = new Set(["notes", "compaction", "sidebar-summary"]);

const isSummary = (entry: SessionEntry): boolean =>
	entry.type === "compaction" ||
	entry.type === "branch_summary" ||
	(entry.type === "usage" && SUMMARY_KINDS.has(entry.kind));

function chargeAfter(entry: SessionEntry, charge: Charge): Charge {
	if (charge === "everything") return charge;
	if (entry.type === "custom_message") return entry.customType === GOAL_MESSAGE ? "restOfRun" : charge;
	if (entry.type !== "message") return charge;
	const { message } = entry;
	if (message.role === "user") return "nothing";
	const endsRun = message.role === "assistant" && (message.stopReason === "stop" || message.stopReason === "aborted");
	return endsRun && charge === "restOfRun" ? "summaries" : charge;
}

/** Sums each goal's spend from the session's own entries, so that a crash, a reload or `/tree` cannot change it. */
export class Ledger {
	readonly accounts = new Map<string, Account>();
	readonly #positions = new Map<string | null, Position>();
	readonly #receipts = new Set<string>();
	readonly #warn: Warn;

	constructor(warn: Warn) {
		this.#warn = warn;
	}

	has(entryId: string): boolean {
		return this.#positions.has(entryId);
	}

	/** The goal's status as of an entry. */
	recordAt(entryId: string | null): GoalStatusRecord | undefined {
		return this.#positions.get(entryId)?.record;
	}

	/** Takes an entry, after its parent. One that it has seen changes nothing. */
	add(entry: SessionEntry): void {
		if (this.has(entry.id)) return;
		const before = this.#positions.get(entry.parentId) ?? ROOT;
		this.#charge(entry, before);
		this.#positions.set(entry.id, this.#advance(entry, before));
	}

	#charge(entry: SessionEntry, { record, charge }: Position): void {
		const usage = usageOf(entry);
		if (!usage) return;
		const receipt = readReceipt(entry, this.#warn);
		if (receipt && this.#receipts.has(receipt.key)) return;
		if (receipt) this.#receipts.add(receipt.key);
		const pays = charge === "summaries" ? isSummary(entry) : charge !== "nothing";
		const account = this.accounts.get((receipt ? receipt.goalId : pays && record?.id) || "");
		if (!account) return;
		account[receipt ? "childTokens" : "parentTokens"] += usage.input + usage.output;
		account.cacheTokens += usage.cacheRead + usage.cacheWrite;
		account.cost += usage.cost?.total ?? 0;
	}

	#advance(entry: SessionEntry, before: Position): Position {
		const goal = readEntry(goalEntry, entry, this.#warn);
		if (goal) {
			const { tokens = 0, seconds = 0 } = goal.carried ?? {};
			const spent = { parentTokens: tokens, childTokens: 0, cacheTokens: 0, cost: 0, activeSeconds: seconds };
			this.accounts.set(goal.id, { ...goal, ...spent });
		}
		const record = readEntry(goalStatusEntry, entry, this.#warn);
		const account = this.accounts.get((record ?? before.record)?.id ?? "");
		if (!account) return before;
		const at = Date.parse(entry.timestamp);
		if (record) {
			account.limits = { budget: record.budget, ceiling: record.ceiling };
			if (record.status === "active") return { record, charge: "everything", messageAt: at };
			const idle = before.charge === "nothing" ? "nothing" : "summaries";
			return { record, charge: record.midRun ? "restOfRun" : idle, messageAt: at };
		}
		if (entry.type !== "message" && entry.type !== "custom_message") return before;
		const worked = entry.type === "message" && ["assistant", "toolResult"].includes(entry.message.role);
		if (worked && before.charge === "everything") account.activeSeconds += Math.max(0, at - before.messageAt) / 1000;
		return { record: before.record, charge: chargeAfter(entry, before.charge), messageAt: at };
	}
}
