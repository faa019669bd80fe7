import { type Lab, REPOSITORY } from "@pi-bellows/testkit";
import { createArms, interleaved } from "../in-pi/arms.ts";
import { printTable } from "../table.ts";

async function startUp(lab: Lab, extensions: string[] = []): Promise<number> {
	const started = performance.now();
	const pi = await lab.rpc({ extensions });
	const milliseconds = performance.now() - started;
	await pi.close();
	return milliseconds;
}

/** What the suite adds to Pi's start and to each request. */
export async function run(): Promise<void> {
	await using arms = await createArms();
	const { stock, suite } = arms;
	const rows = [["", "Stock Pi, ms", "With the suite, ms", "Ratio"]];
	const add = (name: string, [before = 0, after = 0]: number[]) =>
		rows.push([name, before.toFixed(1), after.toFixed(1), (after / before).toFixed(2)]);

	add("Start-up", await interleaved(101, [() => startUp(stock), () => startUp(suite)]));
	add("Start-up from source", await interleaved(11, [() => startUp(stock), () => startUp(stock, [REPOSITORY])]));
	for (const lab of [stock, suite]) await lab.run(["-p", "Hello"]);
	const [before = 0, after = 0] = [stock, suite].map(({ model }) => model.latest.tokens);
	printTable(rows);
	console.log(`\nTokens added to a request: ${after - before}`);
}
