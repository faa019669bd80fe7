import { createLab, installPacked, type Lab, type LabOptions } from "@pi-bellows/testkit";

/** Stock Pi, and Pi with the packed meta-package installed, in otherwise equal homes. */
export interface Arms extends AsyncDisposable {
	stock: Lab;
	suite: Lab;
}

export async function createArms(options: LabOptions = {}): Promise<Arms> {
	await using labs = new AsyncDisposableStack();
	const [stock, suite] = [labs.use(await createLab(options)), labs.use(await createLab(options))];
	await installPacked(suite, "pi-bellows");
	const owned = labs.move();
	return { stock, suite, [Symbol.asyncDispose]: () => owned.disposeAsync() };
}

export const median = (values: readonly number[]): number =>
	values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

export async function timed(work: () => Promise<unknown>): Promise<number> {
	const started = performance.now();
	await work();
	return performance.now() - started;
}

/** The median of each measurement. They take turns, so that a change in the machine's load hits all alike. */
export async function interleaved(rounds: number, measurements: (() => Promise<number>)[]): Promise<number[]> {
	const samples = measurements.map((): number[] => []);
	// The first round only fills caches.
	for (let round = 0; round <= rounds; round++) {
		for (const [index, measure] of measurements.entries()) samples[index]?.push(await measure());
	}
	return samples.map((values) => median(values.slice(1)));
}
