import { setImmediate } from "node:timers/promises";
import type { SessionEntry } from "@earendil-works/pi-coding-agent";
import { digest, recall, textOf, visibleHistory, warm } from "@pi-bellows/compaction-core";
import { collect } from "@pi-bellows/testkit/collect";
import { generateSession, SessionBuilder } from "@pi-bellows/testkit/sessions";
import { printTable } from "../table.ts";
import { timeOf } from "../timing.ts";

const QUERIES = [
	"MAX_INVOICE_CARTS",
	"src/billing/ledger-quota.ts",
	"AssertionError: expected 41 to be 42",
	"配置文件",
	"the",
];

async function bytesInUse(): Promise<number> {
	// Buffers are freed a turn after they are collected.
	collect();
	await setImmediate();
	collect();
	const { heapUsed, arrayBuffers } = process.memoryUsage();
	return heapUsed + arrayBuffers;
}

/** The time of a first digest, and the memory that it and the search index hold on to. */
async function costOf(branch: readonly SessionEntry[]) {
	const json = JSON.stringify(branch);
	const time = timeOf(() => {
		const fresh = JSON.parse(json);
		return () => digest(fresh);
	});
	const entries: SessionEntry[] = JSON.parse(json);
	// The engine holds on to the last text that a pattern matched.
	digest(generateSession({ tokens: 1000 }));
	const before = await bytesInUse();
	warm(entries);
	digest(entries);
	// Reading `entries` afterwards keeps its caches alive until they are measured.
	return { time, memory: (await bytesInUse()) - before, entries: entries.length };
}

function oneMessage(role: "user" | "tool", bytes: number, lineBreak: string): SessionEntry[] {
	const history = visibleHistory(generateSession({ tokens: 100_000 }));
	const sample = history
		.map(({ message }) => textOf(message))
		.join("\n")
		.replaceAll("\n", lineBreak);
	const text = sample.repeat(Math.ceil(bytes / sample.length)).slice(0, bytes);
	const session = new SessionBuilder();
	session.user(role === "user" ? text : "Read the log.");
	if (role === "tool") session.tool("bash", { command: "cat build.log" }, text);
	return session.entries;
}

async function growthOf(name: string, make: (share: number) => SessionEntry[]): Promise<string[]> {
	const [small, large] = [await costOf(make(0.1)), await costOf(make(1))];
	const growth = (key: "time" | "memory"): string => (large[key] / small[key]).toFixed(1);
	return [name, growth("time"), growth("memory"), large.time.toFixed(0), (large.memory / 1e6).toFixed(1)];
}

function queryRows(branch: readonly SessionEntry[]): string[][] {
	const json = JSON.stringify(branch);
	const parse = timeOf(() => () => JSON.parse(json));
	return QUERIES.map((query) => [`\`${query}\``, (timeOf(() => () => recall(branch, { query })) / parse).toFixed(2)]);
}

/** How time and memory grow from a tenth of a very large input to all of it, and the time of a query on one. */
export async function run(): Promise<void> {
	printTable([
		["Against a tenth of it", "Time", "Memory", "ms", "MB"],
		await growthOf("A session of 2M tokens", (share) => generateSession({ tokens: 2e6 * share })),
		await growthOf("A tool result of 50 MB", (share) => oneMessage("tool", 5e7 * share, "\n")),
		await growthOf("A paste of 50 MB", (share) => oneMessage("user", 5e7 * share, "\n")),
		await growthOf("One line of 10 MB", (share) => oneMessage("tool", 1e7 * share, " ")),
	]);
	console.log();
	printTable([["Query on 2M tokens", "Times `JSON.parse`"], ...queryRows(generateSession({ tokens: 2e6 }))]);
}
