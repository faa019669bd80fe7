import { type AssistantMessage, isContextOverflow } from "@earendil-works/pi-ai";

export const TOO_MANY_IMAGES =
	/too (many|much) (images|media)|(maximum|at most|up to|limit)\D{0,40}\d+ image|number of images|image dimensions exceed/i;
export const TOO_MANY_BYTES =
	/^\D{0,40}\b413\b|request_too_large|(entity|payload|body) (is )?too large|too many [\w ]{0,20}bytes|exceeds [\w :]{0,24}\b(bytes|MB)\b/i;
/** Wordings that Pi does not know. */
const REFUSALS = [
	TOO_MANY_IMAGES,
	/image.{0,40}exceeds.{0,20}\b(bytes|MB)\b/i,
	/request (entity|payload|body) (size )?(is )?(too large|exceeds)|too many total text bytes/i,
	/exceed context limit|`max_new_tokens` must be <=|exceed the configured limit of \d+ tokens/i,
];
/** The request alone is over the account's allowance for a minute, so waiting cannot help. */
const NEVER_ALLOWED = /request too large for .* tokens per min/i;
/** Pi takes "too many tokens" for an overflow even here. */
const THROTTLED = /^([\w -]+ API error \()?429\b|rate.limit|please wait/i;

/** Whether a provider refused a request for its tokens, bytes or images. No other failure is a reason to compact. */
export function isRefusalForSize(message: AssistantMessage): boolean {
	const text = message.errorMessage ?? "";
	if (message.stopReason !== "error") return false;
	if (THROTTLED.test(text)) return NEVER_ALLOWED.test(text);
	return isContextOverflow(message) || REFUSALS.some((wording) => wording.test(text));
}

export interface NamedSizes {
	/** The request's tokens, as the provider counts them. */
	counted: number;
	window: number;
	/** The provider added the output limit to the count. */
	withOutput?: boolean;
}

const MIN_WINDOW = 4000;
const NAMES_OUTPUT = /completion|output|max_(new_)?tokens/;
const WINDOW = /(?:context length (?:is|of)|must be <=|\d >) (\d+)/;
const INPUT = /(\d+) (?:in the messages|in your prompt|of text input|`?inputs?`? tokens|tokens from the input|\+ \d)/;

/** The count and the window that a refusal names, as in "prompt is too long: 70000 tokens > 64000 maximum". */
export function namedSizes(text: string): NamedSizes | undefined {
	const [input, shared] = [INPUT, WINDOW].map((figure) => Number(figure.exec(text)?.[1]));
	if (input && shared && shared >= MIN_WINDOW && NAMES_OUTPUT.test(text)) {
		return { counted: input, window: shared, withOutput: true };
	}
	const numbers = [...text.matchAll(/(?<![\w.-])(\d{1,3}(,\d{3})+|\d{4,8})(?![\w-])/g)];
	const [counted, window] = [...new Set(numbers.map(([digits]) => Number(digits.replaceAll(",", ""))))].sort(
		(a, b) => b - a,
	);
	return counted && window && window >= MIN_WINDOW && /token/i.test(text) ? { counted, window } : undefined;
}
