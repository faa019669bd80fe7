import { setTimeout as sleep } from "node:timers/promises";
import { call, generateSession, HELPER, type Lab } from "@pi-bellows/testkit";
import { createArms, interleaved, median } from "../in-pi/arms.ts";
import { printTable } from "../table.ts";

const SUMMARY_MILLISECONDS = 20_000;
const REPLY_MILLISECONDS = 300;
const TURNS = 12;

/** The longest wait between a reply and the next request, beyond the usual one, in a run with one compaction. */
async function pauseOf(lab: Lab, sessionTokens: number): Promise<number> {
	const waits: number[] = [];
	let repliedAt = 0;
	lab.model.respond = async ({ isSummary }) => {
		if (isSummary) return sleep(SUMMARY_MILLISECONDS, undefined, { ref: false });
		if (repliedAt) waits.push(performance.now() - repliedAt);
		await sleep(REPLY_MILLISECONDS);
		repliedAt = performance.now();
		return waits.length < TURNS ? call("emit", { tokens: 4000 + waits.length }) : "done";
	};
	const session = lab.writeSession(generateSession({ seed: 7, tokens: sessionTokens }));
	const pi = await lab.rpc({ extensions: [HELPER], session });
	await pi.prompt("Work");
	const { length } = await pi.compactions();
	if (length !== 1) throw new Error(`The run had ${length} compactions, not one`);
	await pi.close();
	return Math.max(...waits) - median(waits);
}

/** The pause that a compaction adds to a run. Both arms compact at Pi's own threshold, and notes are being written. */
export async function run(): Promise<void> {
	const agentFiles = {
		"pi-bellows.json": { notes: "always" },
		"config/pi-auto-compact/config.json": { autoCompactThreshold: 99 },
	};
	await using arms = await createArms({ models: [{ id: "main", contextWindow: 200_000 }], agentFiles });
	const stock = await pauseOf(arms.stock, 160_000);
	const [suite = 0] = await interleaved(5, [() => pauseOf(arms.suite, 160_000)]);
	printTable([
		["", "Stock Pi, ms", "With the suite, ms", "Ratio"],
		["The pause", stock.toFixed(0), suite.toFixed(0), `1/${Math.round(stock / suite)}`],
	]);
	console.log(`\nStock Pi made ${arms.stock.model.summaries.length} summary request(s).`);
}
