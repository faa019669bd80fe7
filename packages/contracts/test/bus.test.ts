import { createEventBus } from "@earendil-works/pi-coding-agent";
import { NOTES_TYPE, OWN_EDITS_TYPE, PENDING_TYPE } from "@pi-bellows/compaction-core";
import {
	compactionFailed,
	createBus,
	draftEntry,
	limitOffers,
	notesEntry,
	ownEditsEntry,
	pendingEntry,
	readEntry,
} from "@pi-bellows/contracts";
import * as fc from "fast-check";
import { expect, test, vi } from "vitest";

const model = { provider: "lab", id: "main", contextWindow: 1000 };

test("a query collects every answer but abstentions, until one stops answering", () => {
	const bus = createBus(createEventBus());
	const stop = bus.answer(limitOffers, (asked) => ({ source: "half", tokens: asked.model.contextWindow / 2 }));
	bus.answer(limitOffers, () => undefined);
	bus.answer(limitOffers, () => ({ source: "fixed", tokens: 7 }));
	expect(bus.ask(limitOffers, { model }).map(({ tokens }) => tokens)).toEqual([500, 7]);
	stop();
	expect(bus.ask(limitOffers, { model })).toEqual([{ source: "fixed", tokens: 7 }]);
});

test("no malformed payload reaches a listener, and each gives a warning", () => {
	const property = fc.property(fc.anything(), (raw) => {
		const [events, warn, listener] = [createEventBus(), vi.fn(), vi.fn()];
		createBus(events, warn).on(compactionFailed, listener);
		events.emit(compactionFailed.channel, raw);
		events.emit(compactionFailed.channel, { version: 1, outcome: "failed", reason: [raw] });
		expect([listener.mock.calls.length, warn.mock.calls.length]).toEqual([0, 2]);
	});
	fc.assert(property, { seed: 1 });
});

test("an entry reads back as it was stored, and one from a newer release is skipped with advice", () => {
	const [notes, warn] = [{ text: "Notes", throughId: "a1" }, vi.fn()];
	const entry = draftEntry(notesEntry, notes);
	expect(readEntry(notesEntry, entry, warn)).toEqual(notes);
	expect(readEntry(notesEntry, { ...entry, data: { ...notes, version: 2 } }, warn)).toBeUndefined();
	expect(warn.mock.calls).toEqual([[expect.stringMatching(/version 2.*Update pi-bellows/)]]);
});

test("the core, which cannot import the contracts, knows the entries by the same names", () => {
	const names = [notesEntry, ownEditsEntry, pendingEntry].map(({ customType }) => customType);
	expect(names).toEqual([NOTES_TYPE, OWN_EDITS_TYPE, PENDING_TYPE]);
});
