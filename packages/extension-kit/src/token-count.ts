const UNITS: Record<string, number> = { "": 1, k: 1e3, m: 1e6 };

/** A positive token count as users type one: `800`, `250,000`, `500k`, `1.5M`. */
export function parseTokens(text: string): number | undefined {
	const [, digits = "", unit = ""] = /^(\d+|\d{1,3}(?:[,_]\d{3})+|\d+\.\d+(?=[km]))([km]?)$/i.exec(text) ?? [];
	const count = Math.round(Number(digits.replace(/[,_]/g, "")) * (UNITS[unit.toLowerCase()] ?? 1));
	return count > 0 && Number.isSafeInteger(count) ? count : undefined;
}
