import { parseArgs } from "node:util";
import { byteLength, digest } from "@pi-bellows/compaction-core";
import { combineScores, scoreSummary } from "@pi-bellows/compaction-core/hindsight";
import { type Compactor, mask, truncate } from "../baselines.ts";
import { type Trial, trialsOf } from "../cuts.ts";
import { readRecordings } from "../sessions.ts";
import { printTable } from "../table.ts";

const BUDGETS = [16, 32, 64];

function rowOf(name: string, compact: Compactor, trials: readonly Trial[]): string[] {
	const scores = BUDGETS.map((kibibytes) =>
		combineScores(
			trials.map(({ entries, kept, needs, session }) => {
				const maxBytes = kibibytes * 1024;
				const { text } = compact(entries, { maxBytes, kept });
				if (byteLength(text) > maxBytes) throw new Error(`${name} is over ${maxBytes} bytes on ${session}.`);
				return scoreSummary(text, needs);
			}),
		),
	);
	return [
		name,
		...scores.map(({ recall }) => recall.toFixed(2)),
		...scores.map(({ userWords }) => userWords.toFixed(2)),
	];
}

/** How much of what the agent went on to use a compaction keeps. `--each` adds a row for each session. */
export function run(args: string[]): void {
	const { values, positionals } = parseArgs({ args, allowPositionals: true, options: { each: { type: "boolean" } } });
	const trials = trialsOf(readRecordings(positionals[0]));
	const sessions = Map.groupBy(trials, ({ session }) => session);
	const calls = trials.reduce((sum, { needs }) => sum + needs.calls.length, 0);
	console.log(`${sessions.size} sessions, ${trials.length} cuts, ${calls} calls\n`);
	printTable([
		["", ...["Recall", "User's words"].flatMap((measure) => BUDGETS.map((size) => `${measure}, ${size} KiB`))],
		rowOf("Newest text that fits", truncate, trials),
		rowOf("Tool results masked", mask, trials),
		rowOf("Digest", digest, trials),
		...(values.each ? [...sessions].map(([session, own]) => rowOf(`Digest of ${session}`, digest, own)) : []),
	]);
}
