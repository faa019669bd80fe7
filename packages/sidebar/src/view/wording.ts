export const percent = (share: number): string => `${Math.round(share * 100)}%`;

export const dollars = (cost: number): string => (cost > 0 && cost < 0.005 ? "<$0.01" : `$${cost.toFixed(2)}`);

/** The local time of day of an entry's timestamp. */
export function clock(timestamp: string): string {
	const date = new Date(timestamp);
	return Number.isNaN(date.getTime()) ? "--:--" : date.toTimeString().slice(0, 5);
}

/** A span of work: `12m`, `3h 05m`. It has no seconds, since nothing ticks. */
export function elapsed(seconds: number): string {
	const minutes = Math.floor(seconds / 60);
	if (minutes < 60) return `${minutes}m`;
	return `${Math.floor(minutes / 60)}h ${String(minutes % 60).padStart(2, "0")}m`;
}
