import { patchedFiles } from "../files.ts";

const LONGEST_COMMAND = 4096;
const MAY_CHANGE = />|\b(?:sed|perl|tee|mv|cp|rm|touch)\b/;
const QUOTED = /"[^"]*"|'[^']*'/g;
const FILE = /^(?!\/dev\/|\/tmp\/)[\w~./@-]*\w\.\w+$/;

function targetsOf(words: readonly string[]): string[] {
	const [program, ...rest] = words[0] === "git" ? words.slice(1) : words;
	const redirected = words.filter((_, at) => words[at - 1] === ">");
	const inPlace = (program === "sed" || program === "perl") && rest.some((word) => /^-p?i/.test(word));
	if (inPlace || /^(?:tee|mv|rm|touch)$/.test(program ?? "")) return rest;
	return program === "cp" ? rest.slice(-1) : redirected;
}

/** The files that a shell command plainly writes, moves or deletes. What a script or a glob changes is not seen. */
export function filesChangedBy(command: string): string[] {
	const [script = ""] = command.slice(0, LONGEST_COMMAND).split(/(?<=<<.{1,200})\n/, 1);
	if (script.startsWith("apply_patch ")) return patchedFiles(command);
	if (!MAY_CHANGE.test(script)) return [];
	const unquoted = script.replace(QUOTED, (quoted) => (FILE.test(quoted.slice(1, -1)) ? quoted.slice(1, -1) : "_"));
	const files: string[] = [];
	let folder = "";
	for (const step of unquoted.replace(/>+/g, " > ").split(/&&|[|;\n]/)) {
		const words = step.trim().split(/\s+/);
		if (words[0] === "cd") folder = `${words[1]?.replace(/\/$/, "")}/`;
		const paths = targetsOf(words).map((word) => (/^[/~]/.test(word) ? word : folder + word));
		files.push(...paths.filter((path) => FILE.test(path)));
	}
	return files;
}
