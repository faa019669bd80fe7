/** Stands where a secret was. */
export const MARK = "[redacted]";

const PASSWORD = "pass(?:w(?:or)?d|wort|phrase)|contraseña|senha|пароль|密码|密碼|パスワード|비밀번호";
const NAME = `key(?:_base)?|secret|token|${PASSWORD}|pass(?<=_pass)|pwd|credentials?|cookie|auth(?=": ?"[\\w+/=]{16})|bearer|basic|identified by(?= ')`;
// An assignment, with or without a type; a name and a value as a pair; an element; a setter; or the next word.
const SEPARATOR = String.raw`(?:\\?["']\]?)?(?:[ \t]{0,32}(?:: ?&?\w{3,8} =|:=|=>|[=:：])[ \t]{0,32}|\s{1,32}value[=:] ?)|[>(]| (?:is )?`;
// A quote before a space or a comma closes an earlier string.
const QUOTED = String.raw`(\\?["'\x60])(?![\s,;)])((?:(?!\3)(?:[^\n\\]|\\.)){4,4096})(?=\3)`;
// With `{4,}`, a run of megabytes overflows the engine's stack.
const BARE = String.raw`[^\s"'\x60\\,;()<>{}[\]&，。]`;
const NAMED = new RegExp(`(${NAME})(${SEPARATOR})(?:${QUOTED}|(${BARE}{4}${BARE}*))`, "gi");

const PASSWORD_NAME = new RegExp(`(?:${PASSWORD}|identified by)$`, "i");
const SECRET_KEY_NAME = /(?:api|access|secret|private|auth|signing|encryption|master|license|account)[_ -]?$/i;
const PLACEHOLDER =
	/^(?:[<{=]|\$(?:[{(]|[A-Z_][A-Z\d_]*\b|[A-Za-z_]+\d?(?:$|[-:.[]))|%(?:[s({]|[A-Z_]+%)|\*(?:\*|[A-Za-z_.]+$)|~\/|\.{0,2}\/(?:[a-z]+|Users)\/|https?:|\[redacted)/;
const LONGEST_CODE = 200;
const CODE = /^[A-Za-z_]+(?:(?:[?!]?\.|::)\w+)+[!?.]?$|^[A-Z]+(?:_[A-Z0-9]+)+$/;
const NUMBERED_WORD = /sha\d{1,3}|base64|utf8|oauth2/gi;
// What stands after a password's name in code, schemas and messages.
const NO_PASSWORD =
	/^[@:]?(?:string|text|bytes|bool(?:ean)?|number|varchar|unknown|none|null|undefined|true|false|required|optional|missing|invalid|incorrect|expired|failed|cannot|should|options?|flag|pass(?:w(?:or)?d|phrase)?)[?!.]?$/i;
const PASSWORD_VARIABLE =
	/^[@:]?(?:[a-z_]*_(?:pass|pw|hash)[a-z_]*|[A-Za-z]+(?:Pass|Pw|Hash|Str|Array|Text|Field|Input)[A-Za-z]*)[?!]?$/;
const WORD = /^[A-Za-z_]+$/;
// Goes on as an expression, a type or a list of fields does, and not as a sentence.
const CODE_GOES_ON = /^(?:[;<[]|,(?! [a-z]+ [a-z])|\s*[)}]| [|=&?+{]| as )/;
const SHORTEST_IN_PROSE = 6;

/** A value under a secret's name, and what stands around them. */
interface Site {
	before: string;
	name: string;
	separator: string;
	quoted: boolean;
	value: string;
	after: string;
}

/** Whether what is assigned to a password's name is a password, and not a type, a variable or a word of a message. */
function isPassword({ before, name, separator, quoted, value, after }: Site): boolean {
	if (quoted || separator === ">" || (separator === "=" && name === name.toUpperCase())) return true;
	if (NO_PASSWORD.test(value) || (value.length < LONGEST_CODE && PASSWORD_VARIABLE.test(value))) return false;
	if (!WORD.test(value)) return !(value.endsWith("-") && after.startsWith(">"));
	if (separator === "=") return !/^[,)[]/.test(after);
	if (separator.includes("=") || CODE_GOES_ON.test(after) || before.endsWith("param ")) return false;
	return value.length >= SHORTEST_IN_PROSE || !/^ [^\s#]/.test(after);
}

/** Whether a value under a secret's name is a secret itself, and not a type, a variable or the next word. */
function isSecret(site: Site): boolean {
	const { before, name, separator, quoted, value, after } = site;
	if (PLACEHOLDER.test(value) || (value.length < LONGEST_CODE && CODE.test(value))) return false;
	const word = name.toLowerCase();
	const ofPassword = PASSWORD_NAME.test(word);
	const isVariable = separator === "=" && name === name.toUpperCase();
	const isRandom = /\d/.test(value.replace(NUMBERED_WORD, "")) && /[a-z]/i.test(value) && !value.includes(" ");
	if (separator === "(") return quoted && ofPassword && /set_?$/i.test(before);
	if (separator === ">" && !after.startsWith("</")) return false;
	if (word === "bearer") return value.length >= (isRandom ? 8 : 20);
	if (word === "basic") return /authorization\W+$/i.test(before);
	if (word === "key" && !SECRET_KEY_NAME.test(before)) return name === "KEY" && isRandom && value.length >= 16;
	if (!/[:=：>]/.test(separator)) {
		const isFlag = /--[\w-]*$/.test(before);
		if (ofPassword && (isFlag || quoted)) return !NO_PASSWORD.test(value) && !value.startsWith("-");
		return isRandom && value.length >= (ofPassword || isFlag ? 6 : 16);
	}
	if (ofPassword) return isPassword(site);
	return value.length >= 8 && (isRandom || isVariable || (quoted && value.length >= 16 && !value.includes(" ")));
}

/** Whether an argument of this name holds a password, whatever its value looks like. */
export const isPasswordKey = (key: string): boolean => PASSWORD_NAME.test(key.slice(-16));

/** Replaces the values that are given to names such as `password` or `API_KEY`. */
export function redactNamed(text: string): string {
	let result = "";
	let copied = 0;
	NAMED.lastIndex = 0;
	for (let match = NAMED.exec(text); match; match = NAMED.exec(text)) {
		const [, name = "", separator = "", quote, inQuotes, bare] = match;
		const value = inQuotes ?? bare ?? "";
		const end = NAMED.lastIndex;
		const before = text.slice(Math.max(0, match.index - 24), match.index);
		const after = text.slice(end, end + 24);
		const quoted = quote !== undefined;
		const isSettled = after.startsWith("(") || after.startsWith(MARK);
		if (!isSettled && isSecret({ before, name, separator, quoted, value, after })) {
			result += text.slice(copied, end - value.length) + MARK;
			copied = end;
		} else if (quoted || value.length < 64) {
			// The value may hold the next name, as in "token: Bearer …".
			NAMED.lastIndex = end - value.length;
		}
	}
	return result + text.slice(copied);
}
