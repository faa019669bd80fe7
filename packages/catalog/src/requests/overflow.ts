import type { Attempt } from "./admission.ts";

const CANONICAL = "context_length_exceeded";

const OVERFLOW = [
	/prompt is too long/i,
	/prompt exceeds max length/i,
	/input length \(\d+\) exceeds/i,
	/too many tokens.{0,400}context/is,
	/(exceed\w*|longer than|greater than|too (long|large) for).{0,60}context length/i,
	/context length.{0,40}exceeded|maximum context length (is|of) \d/i,
	// Z.ai: as JSON, perhaps quoted within JSON; as Pi words a failed Responses stream; and its text, all that Pi keeps
	// of an error within a Completions stream.
	/"code\\*"\s*:\s*\\*"?1261\b(?!\.\d)/,
	/^(Error Code )?1261:/m,
	/prompt\s*超长/i,
];

const NOT_OVERFLOW = [
	/rate[ _-]?limit|too many requests/i,
	// 429 counts only where a status stands, and not within a count such as 142900 or 429,000.
	/(^|\b(status|status_code|code|http|error|returned)\W{1,5})429\b(?![.,]\d| tokens)/im,
	/no healthy provider|no_route_available|no_compatible_route|routes_exhausted/i,
];

/** Pi's text for a failed request, marked as an overflow if it is one, so that Pi compacts and tries once more. */
export function markOverflow(errorMessage: string, { response, body = "" }: Attempt = {}): string {
	const text = `${errorMessage}\n${body}`;
	const excluded =
		errorMessage.includes(CANONICAL) || response?.status === 429 || NOT_OVERFLOW.some((pattern) => pattern.test(text));
	const overflowed = body.includes(CANONICAL) || OVERFLOW.some((pattern) => pattern.test(text));
	return overflowed && !excluded ? `${CANONICAL}: ${errorMessage}` : errorMessage;
}
