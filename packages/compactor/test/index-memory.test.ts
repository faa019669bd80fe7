import { setTimeout as sleep } from "node:timers/promises";
import {
	COMPACTION_SUITE,
	call,
	createLab,
	filler,
	generateSession,
	HEAP_PROBE,
	SessionBuilder,
	script,
} from "@pi-bellows/testkit";
import { expect, test } from "vitest";

// The index of this session takes about twice as much.
const INDEX_MEBIBYTES = 4;

test("a compaction frees the index, which comes back near the limit, and recall does without it", async () => {
	const agentFiles = { "pi-bellows.json": { notes: "off" }, "pi-gate-compact.json": { tokens: 100_000 } };
	await using lab = await createLab({ models: [{ id: "main", contextWindow: 200_000 }], agentFiles });
	const session = new SessionBuilder();
	session.user("Keep OLDEST_CONSTANT at 41");
	for (const { id: _, parentId: __, ...entry } of generateSession({ tokens: 2_000_000 })) session.add(entry);
	const pi = await lab.rpc({
		extensions: [...COMPACTION_SUITE, HEAP_PROBE],
		session: lab.writeSession(session.entries),
	});
	const heap = async () => Number(await pi.prompt("/heap"));

	await pi.prompt("/fast session");
	await pi.prompt("Far from the limit");
	await sleep(1000);
	const released = await heap();
	await pi.prompt(filler(90_000 - lab.model.latest.tokens));
	await expect.poll(heap, { interval: 500, timeout: 30_000 }).toBeGreaterThan(released + INDEX_MEBIBYTES);

	await pi.prompt(filler(15_000));
	expect(await pi.compactions()).toHaveLength(2);
	await expect.poll(heap, { interval: 500, timeout: 30_000 }).toBeLessThan(released + INDEX_MEBIBYTES);
	lab.model.respond = script(call("fast_recall", { query: "OLDEST_CONSTANT" }));
	await pi.prompt("Look it up");
	expect(lab.model.latest.last.text).toContain("OLDEST_CONSTANT at 41");
});
