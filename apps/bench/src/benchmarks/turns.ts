import { setTimeout as sleep } from "node:timers/promises";
import type { SessionEntry } from "@earendil-works/pi-coding-agent";
import { call, generateSession, type Lab, SessionBuilder, script } from "@pi-bellows/testkit";
import { createArms, median, timed } from "../in-pi/arms.ts";
import { printTable } from "../table.ts";

const PAIRS = 21;
const BLOCKS = 10;
const BLOCK_TURNS = 20;
const KEPT_ENTRIES = 60;

/** A session of this many entries, compacted so that both arms send the same context. */
function sessionOf(count: number): SessionEntry[] {
	const session = new SessionBuilder();
	const generated = generateSession({ seed: count, tokens: count * 400 });
	const end = generated.findLastIndex(
		(entry, index) => index < count && entry.type === "message" && entry.message.role === "user",
	);
	for (const entry of generated.slice(0, end)) session.add(entry);
	const kept = session.entries
		.slice(-KEPT_ENTRIES)
		.find((entry) => entry.type === "message" && entry.message.role === "user");
	session.add({ type: "compaction", summary: "Earlier work", firstKeptEntryId: kept?.id ?? "", tokensBefore: 0 });
	return session.entries;
}

/** A fresh Pi on the session, past its first prompt. Each of its prompts takes `turnsEach` turns. */
async function startRunner(lab: Lab, entries: SessionEntry[], turnsEach: number) {
	const pi = await lab.rpc({ session: lab.writeSession(entries) });
	const prompt = () => {
		lab.model.requests.length = 0;
		lab.model.respond = script(...Array.from({ length: turnsEach - 1 }, () => call("read", { path: "note.txt" })));
		return pi.prompt("Read the note");
	};
	await prompt();
	return { pi, prompt, milliseconds: 0 };
}

/** The mean time of a turn in each of two Pis. They take blocks in turn, so that the machine's load hits both alike. */
async function timePair(labs: Lab[], entries: SessionEntry[], turnsEach: number): Promise<number[]> {
	const runners = [];
	for (const lab of labs) runners.push(await startRunner(lab, entries, turnsEach));
	// Indexing a resumed session in one Pi would slow the other.
	await sleep(1000);
	for (let block = 0; block < BLOCKS; block++) {
		for (const runner of block % 2 ? runners.toReversed() : runners) {
			for (let turns = 0; turns < BLOCK_TURNS; turns += turnsEach) runner.milliseconds += await timed(runner.prompt);
		}
	}
	for (const { pi } of runners) await pi.close();
	return runners.map(({ milliseconds }) => milliseconds / (BLOCKS * BLOCK_TURNS));
}

async function compare(labs: Lab[], entries: SessionEntry[], turnsEach: number): Promise<string[]> {
	const pairs: number[][] = [];
	while (pairs.length < PAIRS) pairs.push(await timePair(labs, entries, turnsEach));
	const times = labs.map((_, arm) => median(pairs.map((pair) => pair[arm] ?? 0)).toFixed(1));
	return [...times, median(pairs.map(([before = 0, after = 0]) => after / before)).toFixed(2)];
}

/** What the suite adds to each turn, with a model that answers at once. The last row shows the method's own error. */
export async function run(): Promise<void> {
	const models = [{ id: "main", contextWindow: 200_000 }];
	await using arms = await createArms({ models, files: { "note.txt": "A note" } });
	const { stock, suite } = arms;
	const rows = [["", "Stock Pi, ms", "With the suite, ms", "Ratio"]];
	for (const count of [100, 10_000]) {
		const [entries, size] = [sessionOf(count), `${count.toLocaleString("en")} entries`];
		rows.push([`A tool turn, ${size}`, ...(await compare([stock, suite], entries, BLOCK_TURNS))]);
		rows.push([`A prompt of one turn, ${size}`, ...(await compare([stock, suite], entries, 1))]);
	}
	rows.push(["Control: stock Pi against itself", ...(await compare([stock, stock], sessionOf(100), 1))]);
	printTable(rows);
}
