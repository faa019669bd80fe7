import { collect } from "@pi-bellows/testkit/collect";

const ROUNDS = 7;
const BATCH_MILLISECONDS = 100;
const MOST_RUNS = 200;

/** Makes the input of one run, outside the clock, and returns that run. */
export type Job = () => () => unknown;

function cpuMilliseconds(): number {
	const { user, system } = process.cpuUsage();
	return (user + system) / 1000;
}

function timeBatch(prepare: Job, count: number): number {
	const runs = Array.from({ length: count }, prepare);
	// Two collections move the inputs out of the young generation, which is no part of the job.
	collect({ type: "minor" });
	collect({ type: "minor" });
	const start = cpuMilliseconds();
	for (let run = runs.pop(); run; run = runs.pop()) run();
	return (cpuMilliseconds() - start) / count;
}

/**
 * The CPU time of one run, in milliseconds: the best of seven batches, after one that warms the compiler. CPU time
 * holds on a busy machine, and a batch is long enough for the system's coarse clock.
 */
export function timeOf(prepare: Job): number {
	const countFor = (milliseconds: number): number => Math.min(MOST_RUNS, Math.ceil(BATCH_MILLISECONDS / milliseconds));
	const count = countFor(timeBatch(prepare, countFor(Math.max(timeBatch(prepare, 1), 4))));
	return Math.min(...Array.from({ length: ROUNDS }, () => timeBatch(prepare, count)));
}
