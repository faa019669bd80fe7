import { call, generateSession, type Lab, REPOSITORY, SessionBuilder, script } from "@pi-bellows/testkit";
import { createArms, interleaved, timed } from "../in-pi/arms.ts";
import { printTable } from "../table.ts";

const TURNS = 20;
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

/** The measurements of one running Pi: a turn that calls a tool, and a whole prompt. */
async function turnsOf(lab: Lab, { entries }: SessionBuilder) {
	const pi = await lab.rpc({ session: lab.writeSession(entries) });
	return {
		async tool() {
			lab.model.respond = script(...Array.from({ length: TURNS - 1 }, () => call("read", { path: "note.txt" })));
			return (await timed(() => pi.prompt("Read the note"))) / TURNS;
		},
		prompt: () => timed(() => pi.prompt("Say ok")),
	};
}

/** What the suite adds to Pi's start, to each turn and to each request. The model answers at once. */
export async function run(): Promise<void> {
	const models = [{ id: "main", contextWindow: 200_000 }];
	await using arms = await createArms({ models, files: { "note.txt": "A note" } });
	const { stock, suite } = arms;
	const rows = [["", "Stock Pi, ms", "With the suite, ms", "Ratio"]];
	const add = (name: string, [before = 0, after = 0]: number[]) =>
		rows.push([name, before.toFixed(1), after.toFixed(1), (after / before).toFixed(2)]);

	add("Start-up", await interleaved(41, [() => startUp(stock), () => startUp(suite)]));
	add("Start-up from source", await interleaved(11, [() => startUp(stock), () => startUp(stock, [REPOSITORY])]));
	for (const count of [100, 10_000]) {
		const session = sessionOf(count);
		const both = [await turnsOf(stock, session), await turnsOf(suite, session)];
		const size = `${count.toLocaleString("en")} entries`;
		add(
			`A tool turn, ${size}`,
			await interleaved(
				15,
				both.map(({ tool }) => tool),
			),
		);
		add(
			`A prompt, ${size}`,
			await interleaved(
				41,
				both.map(({ prompt }) => prompt),
			),
		);
	}
	const [before = 0, after = 0] = [stock, suite].map(({ model }) => model.turns[0]?.tokens);
	printTable(rows);
	console.log(`\nTokens added to a request: ${after - before}`);
}
