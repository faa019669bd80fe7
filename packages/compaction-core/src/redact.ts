const MARK = "[redacted]";

// Credentials that their issuers made recognisable, by a prefix at a word's edge. A search that starts from the mark
// after the prefix is several times faster than one that tries every word, and it leaves the kind of key in view.
const AFTER_PREFIX =
	/[-_](?:(?<=\b(?:(?:sk|xai|glpat|pplx|xox[a-z]|xapp)-|github_pat_))[\w-]{16}[\w-]*|(?<=\b(?:[sr]k_live|[sr]k_test|gh[pousr]|hf|npm|gsk|whsec)_)[A-Za-z0-9]{16}\w*|(?<=\bpypi-)AgE[\w-]{20}[\w-]*)/g;
const ISSUED =
	/(?:AIza(?<!\wAIza)|ya29\.)[\w-]{20}[\w-]*|A[KS]IA(?<!\w.{4})[A-Z0-9]{16}|SG\.[\w-]{22}\.[\w-]+|eyJ(?<![\w-]eyJ)[\w-]{8,}\.[\w-]{8,}\.[\w-]*/g;

// A key that was cut short has no end line, so its body is matched by shape.
const PRIVATE_KEY =
	/-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:(?:[^-]|-(?!----)){0,12000}-----END [A-Z ]{0,30}-----|(?:(?:\s|\\n){1,20}[A-Za-z0-9+/=]{16,}){0,200})/g;

const IN_URL = /(:\/\/[^\s:/@]{0,100}:)(?![$<{])[^\s/]{1,200}(?=@)|(:\/\/hooks\.slack\.com\/services\/)[\w/]+/g;

const NAMED =
	/(key|secret|token|passw(?:or)?d|passphrase|credentials?|bearer|basic)((?:\\?["'])? {0,8}(?::=|=|:) {0,8}| (?:is )?)(?:(\\?["'`])([^\n"'`\\]{4,4096})(?=\3)|([^\s"'`\\,;()<>{}[\]&]{4,}))/gi;

const SECRET_KEY_NAME = /(?:api|access|secret|private|auth|signing|encryption|master|license|account)[_ -]?$/i;
const PLACEHOLDER = /^(?:[$<{%*~=]|\.{0,2}\/[a-z]+\/|https?:|\[redacted)/;
const CODE = /^[A-Za-z_]+(?:[?!]?\.\w+)+[!?.]?$|^[A-Z]+(?:_[A-Z0-9]+)+$/;

/** Whether a value under a secret's name is a secret itself, and not a type, a variable or the next word. */
function isSecret(before: string, name: string, separator: string, quoted: boolean, value: string): boolean {
	if (PLACEHOLDER.test(value) || CODE.test(value)) return false;
	const word = name.toLowerCase();
	const isPassword = word.startsWith("pass");
	const isVariable = separator === "=" && name === name.toUpperCase();
	const isRandom = /\d/.test(value) && /[a-z]/i.test(value) && !value.includes(" ");
	if (word === "bearer") return value.length >= (isRandom ? 8 : 20);
	if (word === "basic") return /authorization\W+$/i.test(before);
	if (word === "key" && !SECRET_KEY_NAME.test(before)) return name === "KEY" && isRandom && value.length >= 16;
	if (!/[:=]/.test(separator)) {
		const isFlag = /--[\w-]*$/.test(before);
		return isRandom && value.length >= (isPassword || isFlag ? 6 : 16);
	}
	if (isPassword) return quoted || isVariable || separator === "=" || /[^A-Za-z_]/.test(value);
	return value.length >= 8 && (isRandom || isVariable || (quoted && value.length >= 16 && !value.includes(" ")));
}

function redactNamed(text: string): string {
	let result = "";
	let copied = 0;
	NAMED.lastIndex = 0;
	for (let match = NAMED.exec(text); match; match = NAMED.exec(text)) {
		const [, name = "", separator = "", quote, inQuotes, bare] = match;
		const value = inQuotes ?? bare ?? "";
		const end = NAMED.lastIndex;
		const before = text.slice(Math.max(0, match.index - 24), match.index);
		const isSettled = text[end] === "(" || text.startsWith(MARK, end);
		if (!isSettled && isSecret(before, name, separator, quote !== undefined, value)) {
			result += text.slice(copied, end - value.length) + MARK;
			copied = end;
		} else if (value.length < 64) {
			// The value may be the next name, as in "token: Bearer …".
			NAMED.lastIndex = end - value.length;
		}
	}
	return result + text.slice(copied);
}

/**
 * Replaces credentials with `[redacted]`: keys of known issuers, JSON web tokens, private keys, passwords in URLs,
 * and values given to names such as `password` or `API_KEY`. A secret with neither a known shape nor a name stays.
 */
export function redact(text: string): string {
	const plain = text
		.replace(PRIVATE_KEY, MARK)
		.replace(AFTER_PREFIX, (key) => key.charAt(0) + MARK)
		.replace(ISSUED, MARK);
	return redactNamed(plain.replace(IN_URL, `$1$2${MARK}`));
}
