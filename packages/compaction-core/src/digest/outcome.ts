import { createCache, remember } from "../cache.ts";
import { DATA_MARK } from "../escape.ts";
import { clip } from "./abridge.ts";
import type { Analysis } from "./analysis.ts";
import type { Step } from "./timeline.ts";

const WINDOW_CHARS = 4096;
const ERROR_LINE_BYTES = 160;
const RESULT_LINE_BYTES = 100;
const SHORT_OUTPUT_BYTES = 160;
// A hint only: without a match, the tail alone is shown.
const FAULT = /error|fail|exception|panic|fatal|[✗✘×❌]/i;

function lastLines(text: string): string[] {
	const lines = text.slice(-WINDOW_CHARS).split(/[\r\n]/);
	const whole = text.length > WINDOW_CHARS && lines.length > 1 ? lines.slice(1) : lines;
	const distinct = new Set(whole.map((line) => line.trim()).reverse());
	return [...distinct].filter((line) => /[^\0-/:-@[-`{-~]/.test(line)).reverse();
}

function quote({ analysis: { text, bytes }, failed }: Step): string {
	const lines = lastLines(text);
	const tail = lines.slice(failed || bytes <= SHORT_OUTPUT_BYTES ? -3 : -1);
	const cause = failed ? lines.find((line) => FAULT.test(line)) : undefined;
	return (cause && !tail.includes(cause) ? [cause, ...tail.slice(-2)] : tail)
		.map((line) => `${DATA_MARK}${clip(line.toWellFormed(), failed ? ERROR_LINE_BYTES : RESULT_LINE_BYTES)}\n`)
		.join("");
}

const outcomes = createCache<Analysis, string>();

/** How a call ended, as lines of data: the last line of its output, or the cause and tail of its error. */
export const outcomeOf = (step: Step): string => remember(outcomes.values, step.analysis, () => quote(step));
