import { parseArgs } from "node:util";
import { getAgentDir, ModelRegistry, ModelRuntime } from "@earendil-works/pi-coding-agent";
import { digest, estimateTextTokens } from "@pi-bellows/compaction-core";
import { combineScores, type HindsightScore, scoreSummary } from "@pi-bellows/compaction-core/hindsight";
import { readConfig, type Settings } from "@pi-bellows/jev-scorer/config";
import { connectJudge, Decline, type Judge, pruneWithJev } from "@pi-bellows/jev-scorer/engine";
import { type Trial, trialsOf } from "../cuts.ts";
import { readRecordings } from "../sessions.ts";
import { printTable } from "../table.ts";

/** Small enough that the engine uses all of it, so that every arm has the same room. */
const MAX_TOKENS = 12_000;
/** A wrong key or a dead service fails every cut alike. */
const MOST_DECLINES_IN_A_ROW = 5;

type Arm = (trial: Trial) => Promise<{ text: string; billed?: number }>;
type Outcome = { score: HindsightScore; tokens: number; milliseconds: number; billed: number };

/** Equal scores leave every choice to the engine's rules, which keep the newest. */
const indifferent: Judge = {
	contextWindow: 64_000,
	ask: async ({ questions }) => Object.fromEntries(Object.keys(questions).map((id) => [id, 1])),
};

async function armsOf(settings: Settings, send: boolean): Promise<[string, Arm][]> {
	const prune = ({ entries, kept }: Trial, judge: Judge) =>
		pruneWithJev({ entries, kept, maxTokens: MAX_TOKENS, judge, settings });
	const local: [string, Arm][] = [
		["Digest", async ({ entries, kept }) => digest(entries, { maxTokens: MAX_TOKENS, kept })],
		["Rules only", (trial) => prune(trial, indifferent)],
	];
	if (!send) return local;
	const registry = new ModelRegistry(await ModelRuntime.create());
	const connect = () => connectJudge(registry, settings, { signal: new AbortController().signal, automatic: false });
	// A missing key is an error now, not a decline of every cut.
	(await connect()).close();
	const jev: Arm = async (trial) => {
		const judge = await connect();
		const { text } = await prune(trial, judge).finally(judge.close);
		return { text, billed: judge.usage?.totalTokens };
	};
	return [...local, ["Jev", jev]];
}

/** Each arm's outcome on one cut, or why one of them declined. */
async function compare(arms: [string, Arm][], trial: Trial): Promise<Outcome[] | { arm: string; reason: string }> {
	const outcomes: Outcome[] = [];
	for (const [name, arm] of arms) {
		const start = performance.now();
		try {
			const { text, billed = 0 } = await arm(trial);
			const milliseconds = performance.now() - start;
			outcomes.push({ score: scoreSummary(text, trial.needs), tokens: estimateTextTokens(text), milliseconds, billed });
		} catch (error) {
			if (!(error instanceof Decline)) throw error;
			return { arm: name, reason: error.message };
		}
	}
	return outcomes;
}

function rowOf(name: string, outcomes: readonly Outcome[]): (string | number)[] {
	const { recall, userWords } = combineScores(outcomes.map(({ score }) => score));
	const means = (["tokens", "milliseconds", "billed"] as const).map((key) =>
		Math.round(outcomes.reduce((sum, outcome) => sum + outcome[key], 0) / outcomes.length),
	);
	return [name, recall.toFixed(2), userWords.toFixed(2), ...means];
}

/** The Jev engine beside the digest, and beside its own rules without Jev. Only `--send` lets anything leave. */
export async function run(args: string[]): Promise<void> {
	const { values, positionals } = parseArgs({ args, allowPositionals: true, options: { send: { type: "boolean" } } });
	const { settings, error, warnings } = readConfig(getAgentDir());
	if (!settings) throw new Error(error);
	for (const warning of warnings) console.error(warning);
	const arms = await armsOf(settings, values.send ?? false);
	const trials = trialsOf(readRecordings(positionals[0]));

	const compared: Outcome[][] = [];
	let failures = 0;
	for (const trial of trials) {
		const outcomes = await compare(arms, trial);
		if ("reason" in outcomes) {
			console.error(`${outcomes.arm} declined a cut of ${trial.session}: ${outcomes.reason}`);
			if (outcomes.arm === "Jev" && ++failures === MOST_DECLINES_IN_A_ROW) break;
		} else {
			failures = 0;
			compared.push(outcomes);
		}
	}
	if (compared.length === 0) throw new Error("No cut was answered by every arm.");

	console.log(`${compared.length} of ${trials.length} cuts were answered by every arm, within ${MAX_TOKENS} tokens\n`);
	printTable([
		["", "Recall", "User's words", "Mean tokens", "Mean ms", "Mean tokens billed"],
		...arms.map(([name], index) =>
			rowOf(
				name,
				compared.flatMap((outcomes) => outcomes[index] ?? []),
			),
		),
	]);
	if (!values.send) console.log("\n--send adds Jev, and sends it redacted excerpts of these sessions.");
}
