import { redact } from "./redact.ts";

// Pi's wrappers, and the tag that holds a user's words in a digest.
const RESERVED_TAG = /<(?=\s{0,8}\/?\s{0,8}(?:summary|user|conversation|previous-summary)(?![\w-]))/gi;
const LINE_BREAK = /\r\n?|[\n\v\f\u0085\u2028\u2029]/g;

/** Starts every line of tool output. */
export const DATA_MARK = "| ";

/** Well-formed `text` in which no tag can open a user turn or close one of Pi's wrappers. */
export const escapeTags = (text: string): string =>
	text.includes("<") ? text.toWellFormed().replace(RESERVED_TAG, "&lt;") : text.toWellFormed();

/** `text` made fit to store in a summary: redacted and escaped. */
export const sanitise = (text: string): string => escapeTags(redact(text));

/** `text` with `prefix` before each line, whichever character breaks it. */
export const prefixLines = (text: string, prefix: string): string => prefix + text.replace(LINE_BREAK, `\n${prefix}`);

/**
 * Marks untrusted text as data: every line starts with `| `, and no tag in it can forge a user turn or close the
 * `<summary>` wrapper. It does not redact.
 */
export const asData = (text: string): string => prefixLines(escapeTags(text), DATA_MARK);
