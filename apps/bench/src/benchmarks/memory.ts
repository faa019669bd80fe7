import { setTimeout as sleep } from "node:timers/promises";
import type { CompactionResult } from "@earendil-works/pi-coding-agent";
import { call, generateSession, HEAP_PROBE, type Lab, type RpcPi, script } from "@pi-bellows/testkit";
import { createArms } from "../in-pi/arms.ts";
import { printTable } from "../table.ts";

const CHECKPOINTS = [10, 25, 50, 75, 100];
const READS = 7;
const LIMIT = 72_000;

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

const heapOf = async (pi: RpcPi): Promise<number> => Number(await pi.prompt("/heap"));

/**
 * Reads files until the limit is near, and compacts, 100 times. Stock Pi does the same, with a summariser that returns
 * each of the suite's digests, so that both hold the same history.
 */
export async function run(): Promise<void> {
	const agentFiles = { "pi-bellows.json": { notes: "off" }, "pi-gate-compact.json": { tokens: LIMIT } };
	await using arms = await createArms({ models: [{ id: "main", contextWindow: 200_000 }], agentFiles });
	const launch = { extensions: [HEAP_PROBE] };
	// At its first start Pi loads a compiler for the extensions, and holds it.
	for (const lab of [arms.stock, arms.suite]) await (await lab.rpc(launch)).close();
	const [stock, suite] = [await arms.stock.rpc(launch), await arms.suite.rpc(launch)];
	const measure = async () => {
		// Background indexing counts too.
		await sleep(1000);
		const [alone, withSuite] = [await heapOf(stock), await heapOf(suite)];
		return { alone, added: withSuite - alone };
	};
	const rows: (string | number)[][] = [
		["Compactions", "Stock Pi, MiB", "The suite adds, MiB", "And just before the compaction"],
	];
	for (let round = 1; round <= Math.max(...CHECKPOINTS); round++) {
		await readFiles(arms.suite, suite, round);
		await readFiles(arms.stock, stock, round);
		const before = CHECKPOINTS.includes(round) ? await measure() : undefined;
		await suite.prompt("/fast session");
		const ended = suite.events.findLast(({ type }) => type === "compaction_end");
		const summaries = [(ended?.result as CompactionResult | undefined)?.summary];
		arms.stock.model.respond = () => summaries.pop();
		await stock.send("compact");
		if (!before) continue;
		const { length } = await suite.compactions();
		if (length !== round) throw new Error(`${round} rounds gave ${length} compactions`);
		const after = await measure();
		rows.push([round, ...[after.alone, after.added, before.added].map((size) => size.toFixed(1))]);
	}
	printTable(rows);
}
