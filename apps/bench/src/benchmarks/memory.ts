import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { CompactionResult } from "@earendil-works/pi-coding-agent";
import { call, generateSession, type Lab, type RpcPi, script } from "@pi-bellows/testkit";
import { createArms } from "../in-pi/arms.ts";
import { printTable } from "../table.ts";

const PROBE = join(import.meta.dirname, "..", "in-pi", "heap-probe.ts");
const CHECKPOINTS = [10, 25, 50, 100];
const READS = 7;

/** Different source files, of about 5,000 tokens each. */
function sourceFile(seed: number): string {
	return generateSession({ seed, tokens: 9000 })
		.flatMap((entry) => (entry.type === "message" && entry.message.role === "toolResult" ? entry.message.content : []))
		.flatMap((block) => (block.type === "text" ? block.text : []))
		.join("\n")
		.slice(0, 20_000);
}

async function readFiles(lab: Lab, pi: RpcPi, round: number): Promise<void> {
	const paths = Array.from({ length: READS }, (_, n) => lab.write(`${round}-${n}.ts`, sourceFile(round * READS + n)));
	lab.model.requests.length = 0;
	lab.model.respond = script(...paths.map((path) => call("read", { path })));
	await pi.prompt(`Read the files of round ${round}`);
}

async function heapOf(pi: RpcPi): Promise<number> {
	// Background indexing counts too.
	await sleep(1000);
	return Number(await pi.prompt("/heap")) / 2 ** 20;
}

/**
 * Reads files and compacts, 100 times. Stock Pi does the same, with a summariser that returns each of the suite's
 * digests, so that both hold the same history.
 */
export async function run(): Promise<void> {
	const agentFiles = { "pi-bellows.json": { notes: "off" } };
	await using arms = await createArms({ models: [{ id: "main", contextWindow: 200_000 }], agentFiles });
	const launch = { extensions: [PROBE], env: { NODE_OPTIONS: "--expose-gc" } };
	const [stock, suite] = [await arms.stock.rpc(launch), await arms.suite.rpc(launch)];
	const rows: (string | number)[][] = [["Compactions", "Stock Pi, MiB", "With the suite, MiB", "Difference"]];
	for (let round = 1; round <= Math.max(...CHECKPOINTS); round++) {
		await readFiles(arms.suite, suite, round);
		await suite.prompt("/fast session");
		await readFiles(arms.stock, stock, round);
		const ended = suite.events.findLast(({ type }) => type === "compaction_end");
		const summaries = [(ended?.result as CompactionResult | undefined)?.summary];
		arms.stock.model.respond = () => summaries.pop();
		await stock.send("compact");
		if (!CHECKPOINTS.includes(round)) continue;
		if ((await suite.compactions()).length !== round) throw new Error(`Round ${round} did not compact`);
		const [before, after] = [await heapOf(stock), await heapOf(suite)];
		rows.push([round, ...[before, after, after - before].map((size) => size.toFixed(1))]);
	}
	printTable(rows);
}
