import { getHeapStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

const SLACK_BYTES = 48 * 1024 ** 2;

function usedBytes(): number {
	const { used_heap_size, external_memory } = getHeapStatistics();
	return used_heap_size + external_memory;
}

let liveBytes = usedBytes();

/** Frees the sessions that are done. Left alone, V8 lets hundreds of megabytes of them pile up first. */
export function releaseMemory(): void {
	// The young generation would otherwise grow with the length of the run.
	setFlagsFromString("--semi-space-growth-factor=1");
	if (usedBytes() < liveBytes + SLACK_BYTES) return;
	setFlagsFromString("--expose-gc");
	runInNewContext("gc")();
	liveBytes = usedBytes();
}
