import type { Usage } from "@earendil-works/pi-ai";

/** The sum of a running total, if there is one yet, and one more request. */
export function addUsage(total: Usage | undefined, usage: Usage): Usage {
	const sum = structuredClone(total ?? usage);
	if (!total) return sum;
	for (const key of ["input", "output", "cacheRead", "cacheWrite"] as const) {
		sum[key] += usage[key];
		sum.cost[key] += usage.cost[key];
	}
	sum.totalTokens += usage.totalTokens;
	sum.cost.total += usage.cost.total;
	return sum;
}
