import { draftEntry, goalEntry, goalStatusEntry, RECEIPT_KIND, receiptNote } from "@pi-bellows/contracts";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Ledger } from "../src/ledger.ts";

const usage = (input) => ({ input, output: 1, cacheRead: 7, cacheWrite: 3, cost: { total: 0 } });
const SUMMARY_KINDS = ["notes", "compaction", "sidebar-summary"];

const spend = fc.record({
	kind: fc.constantFrom("reply", "compaction entry", "receipt", "other goal's receipt", ...SUMMARY_KINDS),
	input: fc.nat(1e6),
	parent: fc.nat(),
});

function entryOf({ kind, input }) {
	if (kind === "reply") return { type: "message", message: { role: "assistant", usage: usage(input) } };
	if (kind === "compaction entry") return { type: "compaction", usage: usage(input) };
	if (SUMMARY_KINDS.includes(kind)) return { type: "usage", kind, usage: usage(input) };
	const goalId = kind === "receipt" ? "goal" : "other";
	const note = receiptNote({ worker: "worker-1", key: `${goalId}/${input % 5}`, goalId });
	return { type: "usage", kind: RECEIPT_KIND, usage: usage(input % 5), note };
}

test("on any tree, a goal pays for every reply and summary, and for each of its receipts once", () => {
	const check = (spends) => {
		const drafts = [
			draftEntry(goalEntry, { id: "goal", objective: "Ship it", byUser: true }),
			draftEntry(goalStatusEntry, { id: "goal", status: "active", ceiling: 1, sessionId: "" }),
			...spends.map(entryOf),
		];
		const ledger = new Ledger(expect.unreachable);
		for (const [index, draft] of [...drafts.entries(), ...drafts.entries()]) {
			const parent = index < 2 ? index - 1 : 1 + (spends[index - 2].parent % (index - 1));
			ledger.add({ ...draft, id: `${index}`, parentId: `${parent}`, timestamp: "2026-01-05T09:00:00Z" });
		}
		const own = spends.filter(({ kind }) => !kind.endsWith("receipt")).map(({ input }) => input);
		const receipts = [...new Set(spends.filter(({ kind }) => kind === "receipt").map(({ input }) => input % 5))];
		const sum = (inputs) => inputs.reduce((total, input) => total + input + 1, 0);
		expect(ledger.accounts.get("goal")).toMatchObject({
			parentTokens: sum(own),
			childTokens: sum(receipts),
			cacheTokens: 10 * (own.length + receipts.length),
		});
	};
	fc.assert(fc.property(fc.array(spend, { maxLength: 60, size: "max" }), check), { seed: 6 });
});
