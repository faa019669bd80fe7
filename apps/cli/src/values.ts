import { parseTokens } from "@pi-bellows/extension-kit/text";
import { InvalidArgumentError } from "commander";

export type LimitFlag = { tokens: number } | { percent: number };

const LEAST_BYTES = 1024;
const LEAST_TOKENS = 1000;

export function bytesValue(text: string): number {
	const [, digits, unit] = /^(\d{1,9})(k|kib)?$/i.exec(text) ?? [];
	const bytes = Number(digits) * (unit ? 1024 : 1);
	if (bytes >= LEAST_BYTES) return bytes;
	throw new InvalidArgumentError(`Give at least ${LEAST_BYTES} bytes, such as 20000 or 16k.`);
}

export function tokensValue(text: string): number {
	const tokens = parseTokens(text) ?? 0;
	if (tokens >= LEAST_TOKENS) return tokens;
	throw new InvalidArgumentError(`Give at least ${LEAST_TOKENS} tokens, such as 120000, 120k or 1M.`);
}

export function limitValue(text: string): LimitFlag {
	if (!text.endsWith("%")) return { tokens: tokensValue(text) };
	const percent = Number(text.slice(0, -1));
	if (percent >= 1 && percent <= 100) return { percent };
	throw new InvalidArgumentError("Give a share of the window from 1% to 100%.");
}
