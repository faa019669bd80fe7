import { type SubcommandOffer, subcommandOffers } from "@pi-bellows/contracts";
import { errorMessage, type Host } from "@pi-bellows/extension-kit";

function helpOf(subcommands: readonly SubcommandOffer[]): string {
	const rows = subcommands.map(({ name, argument, description }) => [`/fast ${name} ${argument ?? ""}`, description]);
	rows.push(["/compact [instructions]", "Wait for a model-written summary, kept as the digest's notes"]);
	const width = Math.max(...rows.map(([usage = ""]) => usage.length));
	return rows.map(([usage = "", description]) => `${usage.padEnd(width)}  ${description}`).join("\n");
}

/** Adds `/fast`, with these subcommands and any that other packages offer. */
export function addFastCommand(host: Host, own: readonly SubcommandOffer[]): void {
	const subcommands = (): SubcommandOffer[] => {
		const help = { name: "help", description: "Show this help", run: () => host.notify(helpOf(subcommands())) };
		const all = [...own, ...host.bus.ask(subcommandOffers, {}), help];
		return all.filter(({ name }, index) => all.findIndex((other) => other.name === name) === index);
	};

	host.addCommand("fast", {
		description: "Compact in milliseconds, with no model call",
		getArgumentCompletions: (prefix) =>
			subcommands()
				.filter(({ name }) => name.startsWith(prefix.toLowerCase()))
				.map(({ name, description }) => ({ value: name, label: name, description })),
		async handler(args, ctx) {
			const [word = ""] = args.trim().split(/\s/, 1);
			const argument = args.trim().slice(word.length).trim();
			const subcommand = subcommands().find(({ name }) => name === (word.toLowerCase() || "help"));
			if (!subcommand || (argument && !subcommand.argument)) {
				const fault = subcommand
					? `/fast ${subcommand.name} takes no argument.`
					: `There is no /fast ${word.slice(0, 40)}.`;
				return host.notify(`${fault}\n${helpOf(subcommands())}`, "warning");
			}
			try {
				await subcommand.run(argument, ctx);
			} catch (error) {
				host.notify(`/fast ${subcommand.name} failed: ${errorMessage(error)}`, "error");
			}
		},
	});
}
