import type { AutocompleteItem } from "@earendil-works/pi-tui";

/** The completions of a command's first word, from each subcommand's description by its name. */
export const completeSubcommand = (subcommands: Record<string, string>, prefix: string): AutocompleteItem[] =>
	Object.entries(subcommands)
		.filter(([name]) => name.startsWith(prefix))
		.map(([name, description]) => ({ value: name, label: name, description }));
