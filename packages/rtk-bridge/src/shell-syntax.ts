/** One word of a command. */
export interface Word {
	/** As it was typed, with its quotes. */
	source: string;
	/** Without quotes and escapes. */
	value: string;
	start: number;
}

/** A program with its arguments, and the variables that are set for it. */
export interface SimpleCommand {
	assignments: Word[];
	words: Word[];
	source: string;
}

// Whatever none of these matches is syntax that can hand output or an exit code to a program, or hide an argument:
// pipes, `||`, redirections, expansions, groups, background jobs and comments.
const BLANK = /[ \t]+(?:\\\n)?|2>(?:&1|\/dev\/null)(?![^\s;&])/;
const SEPARATOR = /&&|[;\n]/;
const WORD = /(?!#)(?:[^\s\0'"\\|&;<>(){}$`]|\\.|'[^']*'|"(?:[^"\\$`]|\\.|\$(?="))*")+/;
const TOKEN = new RegExp(`${BLANK.source}|(${SEPARATOR.source})|(${WORD.source})`, "gy");

const unquote = (source: string): string => source.replace(/\\(.)|'([^']*)'|"((?:[^"\\]|\\.)*)"/g, "$1$2$3");

/** The commands of a plain list, joined by `&&`, `;` or line breaks. Any other shell syntax gives `undefined`. */
export function parseCommandList(script: string): SimpleCommand[] | undefined {
	const groups: Word[][] = [[]];
	let end = 0;
	for (const { 0: token, 1: separator, 2: word, index } of script.matchAll(TOKEN)) {
		if (separator) groups.push([]);
		if (word) groups.at(-1)?.push({ source: word, value: unquote(word), start: index });
		end = index + token.length;
	}
	if (end < script.length) return undefined;
	return groups
		.filter((group) => group.length > 0)
		.map((group) => {
			const program = group.findIndex((word) => !/^\w+=/.test(word.source));
			const assignments = program < 0 ? group : group.slice(0, program);
			const source = group.map((word) => word.source).join(" ");
			return { assignments, words: group.slice(assignments.length), source };
		});
}
