import { call, generateSession, type Lab, REPOSITORY, SessionBuilder, script } from "@pi-bellows/testkit";
import { createArms, interleaved, timed } from "../in-pi/arms.ts";
import { printTable } from "../table.ts";

const TURNS = 200;
const KEPT_ENTRIES = 60;

/** A session of this many entries, compacted so that both arms send the same context. */
function sessionOf(count: number): SessionBuilder {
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
	return session;
}

async function startUp(lab: Lab, extensions: string[] = []): Promise<number> {
	const started = performance.now();
	const pi = await lab.rpc({ extensions });
	const milliseconds = performance.now() - started;
	await pi.close();
	return milliseconds;
}

/** The mean time of a turn in a fresh Pi, over prompts that each take this many turns. The first only warms up. */
async function turnTime(lab: Lab, { entries }: SessionBuilder, turnsEach: number): Promise<number> {
	lab.model.requests.length = 0;
	const pi = await lab.rpc({ session: lab.writeSession(entries) });
	const prompt = () => {
		lab.model.respond = script(...Array.from({ length: turnsEach - 1 }, () => call("read", { path: "note.txt" })));
		return pi.prompt("Read the note");
	};
	await prompt();
	let milliseconds = 0;
	for (let turns = 0; turns < TURNS; turns += turnsEach) milliseconds += await timed(prompt);
	await pi.close();
	return milliseconds / TURNS;
}

/** What the suite adds to Pi's start, to each turn and to each request. The model answers at once. */
export async function run(): Promise<void> {
	const models = [{ id: "main", contextWindow: 200_000 }];
	await using arms = await createArms({ models, files: { "note.txt": "A note" } });
	const { stock, suite } = arms;
	const rows = [["", "Stock Pi, ms", "With the suite, ms", "Ratio"]];
	const add = (name: string, [before = 0, after = 0]: number[]) =>
		rows.push([name, before.toFixed(1), after.toFixed(1), (after / before).toFixed(2)]);

	add("Start-up", await interleaved(101, [() => startUp(stock), () => startUp(suite)]));
	add("Start-up from source", await interleaved(11, [() => startUp(stock), () => startUp(stock, [REPOSITORY])]));
	for (const count of [100, 10_000]) {
		const session = sessionOf(count);
		for (const [name, turnsEach] of [
			["A tool turn", 20],
			["A prompt of one turn", 1],
		] as const) {
			const measurements = [stock, suite].map((lab) => () => turnTime(lab, session, turnsEach));
			add(`${name}, ${count.toLocaleString("en")} entries`, await interleaved(11, measurements));
		}
	}
	for (const lab of [stock, suite]) await lab.run(["-p", "Hello"]);
	const [before = 0, after = 0] = [stock, suite].map(({ model }) => model.latest.tokens);
	printTable(rows);
	console.log(`\nTokens added to a request: ${after - before}`);
}
