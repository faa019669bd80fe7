import { MARK, redactNamed } from "./named-secrets.ts";
import { withoutEscapes } from "./text.ts";

// Credentials that their issuers made recognisable, by a prefix at a word's edge or after an escaped line break. A
// search that starts from the mark after the prefix is several times faster than one that tries every word, and it
// leaves the kind of key in view. `{16}` and `*` stand for `{16,}`, with which a huge run overflows the engine's stack.
const AFTER_PREFIX =
	/[-_](?:(?<=(?:\b|\\[nrt])(?:(?:sk|xai|glpat|pplx|xox[a-z]|xapp)-|github_pat_))[\w-]{16}[\w-]*|(?<=(?:\b|\\[nrt])(?:[sr]k_live|[sr]k_test|gh[pousr]|hf|npm|gsk|whsec)_)[A-Za-z0-9]{16}\w*|(?<=\bpypi-)AgE[\w-]{20}[\w-]*)/g;
const ISSUED =
	/(?:AIza(?<!(?<!\\)\wAIza)|ya29\.)[\w-]{20}[\w-]*|A[KS]IA(?<!(?<!\\)\w.{4})[A-Z0-9]{16}|SG\.[\w-]{22}\.[\w-]+|eyJ(?<!(?<!\\)[\w-]eyJ)[\w-]{8}[\w-]*\.[\w-]{8}[\w-]*\.[\w-]*/g;

const PRIVATE_KEY_CHARS = 12_000;
// How far from a value its name or its closing quote is looked for.
const NEAR_CHARS = 512;

// A key that was cut short has no end line, so its body is matched by shape, line numbers included.
const PRIVATE_KEY = new RegExp(
	String.raw`-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:(?:[^-]|-(?!----)){0,${PRIVATE_KEY_CHARS}}-----END [A-Z ]{0,30}-----|(?:(?:\s|\\n){1,20}(?:\d[\w#:]{0,8}[\t|:→] ?)?[A-Za-z0-9+/=]{16}[A-Za-z0-9+/=]*){0,200})`,
	"g",
);

const IN_URL =
	/(:\/\/)(?:([^\s:/@]{0,100}:)(?![$<{])[^\s/]{1,200}(?=@)|\w{32,200}(?=@)|(hooks\.slack\.com\/services\/)[\w/]+)/g;

const IN_OPTION =
	/( -(?:(?:u|-user) (?<=curl [^\n|;&]{1,300})["']?[^\s:]{1,100}:|p(?<=mysql[^\n|;&]{1,200})["']?))(?![$<{[])[^\s"'`]{3,200}/g;

// A variable's value can hold marks that would end a value in code.
const IN_VARIABLE =
	/(PASSWORD=)(?<=(?:^|[\s=])\w{0,64}=)[\w!@#^+*%-]{1,64}(?!\[redacted)[&(<>{}[\]][^\s"'`\\]{0,200}[\w!](?=\s|$)/g;

function redactPlain(text: string): string {
	// Looking for a literal first is quicker than the pattern.
	let rest = text.includes("PRIVATE KEY") ? text.replace(PRIVATE_KEY, MARK) : text;
	rest = rest.replace(AFTER_PREFIX, (key) => key.charAt(0) + MARK).replace(ISSUED, MARK);
	if (rest.includes("://")) rest = rest.replace(IN_URL, `$1$2$3${MARK}`);
	if (rest.includes("PASSWORD=")) rest = rest.replace(IN_VARIABLE, `$1${MARK}`);
	if (rest.includes("-u") || rest.includes("-p")) rest = rest.replace(IN_OPTION, `$1${MARK}`);
	return redactNamed(rest);
}

/**
 * Replaces credentials with `[redacted]`: keys of known issuers, JSON web tokens, private keys, passwords in URLs,
 * and values given to names such as `password` or `API_KEY`. A secret with neither a known shape nor a name stays.
 * Colour codes can hide a secret, so a text that holds one loses them.
 */
export function redact(text: string): string {
	const plain = withoutEscapes(text);
	const redacted = redactPlain(plain);
	return redacted === plain ? text : redacted;
}

/** Redacts a part of `text`. What stands around it is read too, since a secret's name or start can be there. */
export function redactPart(text: string, start: number, end: number): string {
	const near = text.slice(Math.max(0, start - PRIVATE_KEY_CHARS), end);
	const reach = near.includes("PRIVATE KEY") ? PRIVATE_KEY_CHARS : NEAR_CHARS;
	const clean = (from: number, to: number): string => redactPlain(withoutEscapes(text.slice(Math.max(0, from), to)));
	const [before, whole, after] = [
		clean(start - reach, start),
		clean(start - reach, end + reach),
		clean(end, end + reach),
	];
	let head = 0;
	while (head < before.length && before[head] === whole[head]) head++;
	let tail = 0;
	while (tail < after.length && head + tail < whole.length && after.at(-1 - tail) === whole.at(-1 - tail)) tail++;
	return whole.slice(head, whole.length - tail) || MARK;
}
