/** A token count as Pi's footer shows one: `950`, `9.5k`, `352k`, `1.2M`. */
export function formatTokens(count: number): string {
	const [size, unit] = count >= 999_500 ? [count / 1e6, "M"] : count >= 1000 ? [count / 1e3, "k"] : [count, ""];
	return `${unit && size < 10 ? Number(size.toFixed(1)) : Math.round(size)}${unit}`;
}

/** A duration: `12 ms` or `3.4 s`. */
export const formatDuration = (milliseconds: number): string =>
	milliseconds < 1000 ? `${Math.round(milliseconds)} ms` : `${(milliseconds / 1000).toFixed(1)} s`;

/** A count with its noun: `1 message`, `2 messages`. */
export const formatCount = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** The message of anything thrown. */
export const errorMessage = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** A provider's error without the JSON around its message: `400: bad request`. */
export const providerError = (text: string): string =>
	text.replace(/\{.*?"message"\s*:\s*"((?:[^"\\]|\\.)+)".*/s, (_json, message: string) =>
		message.replaceAll('\\"', '"'),
	);
