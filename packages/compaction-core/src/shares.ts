/** The largest cap under which `sizes`, each cut to that cap, add up to at most `budget`. Infinite if all fit whole. */
export function fairCap(sizes: readonly number[], budget: number): number {
	let left = budget;
	let count = sizes.length;
	for (const size of Float64Array.from(sizes).sort()) {
		if (size * count > left) return Math.max(0, Math.floor(left / count));
		left -= size;
		count--;
	}
	return Number.POSITIVE_INFINITY;
}
