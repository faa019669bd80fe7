import { isPasswordKey, MARK } from "./named-secrets.ts";

/** The tool that `recall` answers. Its calls and results only repeat history, so they are not indexed. */
export const RECALL_TOOL = "fast_recall";

const MAX_DEPTH = 16;
const ARGV_KEY = /^(?:command|cmd|argv)$/;
const SHELL_SCRIPT = /^(?:-[a-z]*c|-command|\/c)$/i;
const SHELL = /(?:^|[\\/])(?:(?:ba|z|da|pw)?sh|powershell|cmd)(?:\.exe)?$/i;
const PLAIN_WORD = /^[^\s"'|&;<>]+$/;

/** Whether an argument is a harness's own note on a call, and no input of the tool. */
export const isPrivateKey = (key: string): boolean => key.startsWith("_");

/** The scalar values inside a call's arguments, each with the path of keys that leads to it. */
export function argumentsOf(value: unknown): [key: string, value: string][] {
	const found: [string, string][] = [];
	const visit = (inner: unknown, key: string, depth: number): void => {
		if (typeof inner !== "object" || inner === null) {
			if (inner !== undefined) found.push([key, String(inner)]);
		} else if (depth < MAX_DEPTH) {
			for (const [name, child] of Object.entries(inner)) visit(child, key ? `${key}.${name}` : name, depth + 1);
		}
	};
	visit(value, "", 0);
	return found;
}

const isArgv = (entry: [string, unknown]): entry is [string, string[]] =>
	Array.isArray(entry[1]) && ARGV_KEY.test(entry[0]) && entry[1].every((word) => typeof word === "string");

function commandLineOf(argv: readonly string[]): string {
	const [program = "", flag = "", script = ""] = argv;
	if (argv.length === 3 && SHELL.test(program) && SHELL_SCRIPT.test(flag)) return script;
	return argv.map((word) => (PLAIN_WORD.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)).join(" ");
}

/** A call's arguments as a model is told them: a command given as a list of words is one line, and no password shows. */
export function inputsOf(args: unknown): [key: string, value: string][] {
	const [key, argv] = Object.entries((typeof args === "object" && args) || {}).find(isArgv) ?? [];
	const rest = argumentsOf(argv ? { ...(args as object), [key as string]: undefined } : args);
	for (const input of rest) if (input[1] && isPasswordKey(input[0])) input[1] = MARK;
	return argv ? [["command", commandLineOf(argv)], ...rest] : rest;
}
