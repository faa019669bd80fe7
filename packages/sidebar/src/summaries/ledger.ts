import type { SessionEntry } from "@earendil-works/pi-coding-agent";
import { promptSummaryEntry } from "@pi-bellows/contracts";
import type { Host } from "@pi-bellows/extension-kit";

const ATTEMPTS = 2;

export interface SummaryRecord {
	attemptsLeft: number;
	summary?: string;
	/** Why the last attempt gave none. */
	failure?: string;
}

const UNTRIED: SummaryRecord = { attemptsLeft: ATTEMPTS };

/** The summaries and attempts that the session file records. */
export class SummaryLedger {
	written = 0;
	sent = 0;
	readonly #records = new Map<string, SummaryRecord>();
	readonly #host: Host;

	constructor(host: Host) {
		this.#host = host;
	}

	of(promptId: string): SummaryRecord {
		return this.#records.get(promptId) ?? UNTRIED;
	}

	add(entry: SessionEntry): void {
		const data = this.#host.read(promptSummaryEntry, entry);
		if (!data) return;
		const { promptId, step, text } = data;
		const { attemptsLeft, failure } = this.of(promptId);
		const outcomes: Record<typeof step, SummaryRecord> = {
			sent: { attemptsLeft: Math.max(0, attemptsLeft - 1) },
			written: { attemptsLeft: 0, summary: text },
			failed: { attemptsLeft, failure: text },
			refused: { attemptsLeft: 0, failure: text },
			granted: { attemptsLeft: 1, failure },
		};
		this.#records.set(promptId, outcomes[step]);
		if (step === "sent") this.sent++;
		if (step === "written") this.written++;
	}
}
