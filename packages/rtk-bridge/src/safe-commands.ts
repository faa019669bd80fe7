import type { SimpleCommand } from "./shell-syntax.ts";

/**
 * Commands that only read, with the options that RTK is known to pass on faithfully. Missing on purpose: `git log`
 * (RTK hid merges and stopped at ten), and `cat`, `head` and `tail` (their text must be exact for an edit to match).
 */
const READERS: [command: RegExp, options: RegExp][] = [
	[/^git status /, /^(--|--branch|-u(no|all)?)$/],
	// `git show REV:PATH` prints a file.
	[/^git (diff|show) (?!.*:)/, /^(--|--cached|--staged|--stat|-w)$/],
	[/^ls /, /^-[laAh]+$/],
	[/^tree /, /^-[adLI]$/],
	[/^grep /, /^(-[rRniwEFI]+|-[ABC]\d*|--(include|exclude|exclude-dir)=.+)$/],
	[/^rg /, /^(-[niwFStg]+|-[ABC]\d*|--(type|glob)(=.+)?)$/],
	[/^find /, /^-(name|iname|type|maxdepth)$/],
];

/** Builds and tests. Missing on purpose: `tsc` (RTK reported no errors where there were some) and `npx` (ran as npm). */
const BUILDERS = [
	/^cargo (build|check|clippy|test) /,
	/^go (build|test|vet) /,
	/^dotnet (build|test) /,
	/^(pytest|mypy|jest|rspec|vitest run|playwright test|ruff check|golangci-lint run) /,
	/^(npm|pnpm) (test|run (build|check|lint|test|typecheck)) /,
	/^make (-j\d* )?((all|build|check|lint|test) )*$/,
];

/** Options that ask for a machine's format, for help, for a run without end, or for changes to the sources. */
const UNSAFE_BUILD_OPTION =
	/^-[hu]$|^-.*(json|xml|format|report|output|list|collect|help|version|watch|fix|write|update)/i;

/** They print little or nothing, and are as harmless to repeat as the listed commands. */
const COMPANIONS = new Set(["cd", "echo", "pwd"]);

/** Whether RTK may condense this command's output. */
export function isListed({ assignments, words }: SimpleCommand): boolean {
	if (assignments.some(({ value }) => /^(PATH|RTK_\w+)=/.test(value))) return false;
	// A quoted program name is the way to ask for the program itself, and a quoted space would pass for two words.
	const line = words.map(({ source }) => `${source.replace(/\s/g, "_")} `).join("");
	const options = words.map(({ value }) => value).filter((value) => /^[-!(]/.test(value));
	const reader = READERS.find(([command]) => command.test(line));
	if (reader) return options.every((option) => reader[1].test(option));
	return BUILDERS.some((command) => command.test(line)) && !options.some((option) => UNSAFE_BUILD_OPTION.test(option));
}

/** Whether this command may stand, unchanged, in a list with rewritten ones. */
export const isCompanion = ({ assignments, words }: SimpleCommand): boolean =>
	assignments.length === 0 && COMPANIONS.has(words[0]?.source ?? "");
