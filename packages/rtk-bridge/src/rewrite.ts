import { isCompanion, isListed } from "./safe-commands.ts";
import { parseCommandList, type SimpleCommand } from "./shell-syntax.ts";

const MAX_SCRIPT_CHARACTERS = 4096;
const MAX_COMMANDS = 8;

export interface Rewriter {
	/** The absolute path of `rtk`, which the shell may not have on its own PATH. */
	path: string;
	/** RTK's rewrite of one command, if it has one. */
	suggest(command: string): Promise<string | undefined>;
}

/** Whether the user's `shellCommandPrefix` opts out, or gives this program a meaning that RTK would bypass. */
function prefixObjects(prefix: string, { words }: SimpleCommand): boolean {
	const program = words[0]?.source;
	const definition = `\\b(alias|function)\\s+${program}\\b|\\b${program}\\s*\\(\\s*\\)`;
	return new RegExp(`RTK_DISABLED|${definition}`).test(prefix);
}

/** The commands of a script that RTK may be asked about. Unless the whole script is safe to repeat, there are none. */
function candidatesOf(script: string, prefix: string): SimpleCommand[] {
	const commands = script.length <= MAX_SCRIPT_CHARACTERS ? parseCommandList(script) : undefined;
	const candidates = commands?.filter((command) => !isCompanion(command)) ?? [];
	const safe = candidates.every((command) => isListed(command) && !prefixObjects(prefix, command));
	return safe && candidates.length <= MAX_COMMANDS ? candidates : [];
}

const withRtk = ({ assignments, words }: SimpleCommand): string =>
	[...assignments, { source: "rtk" }, ...words].map(({ source }) => source).join(" ");

const quotePath = (path: string): string =>
	`'${(process.platform === "win32" ? path.replaceAll("\\", "/") : path).replaceAll("'", "'\\''")}'`;

/**
 * The script with `rtk` in front of each command that RTK takes, or `undefined` if it takes none. RTK's answer is
 * only ever compared, never run, so no release of it can change an argument or touch quoted text.
 */
export async function rewriteScript(script: string, rtk: Rewriter, prefix = ""): Promise<string | undefined> {
	const candidates = candidatesOf(script, prefix);
	const suggestions = await Promise.all(candidates.map(({ source }) => rtk.suggest(source)));
	const taken = candidates.filter((command, index) => suggestions[index] === withRtk(command));
	if (taken.length === 0) return undefined;
	const starts = [0, ...taken.map(({ words }) => words[0]?.start)];
	return starts.map((start, index) => script.slice(start, starts[index + 1])).join(`${quotePath(rtk.path)} `);
}
