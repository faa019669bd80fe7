import { Command, Option } from "commander";
import manifest from "../package.json" with { type: "json" };
import { bytesValue, limitValue, tokensValue } from "./values.ts";

const SESSION = "a session file (default: this folder's newest session)";

const examples = (...rows: [command: string, purpose: string][]): string =>
	`\nExamples:\n${rows.map(([command, purpose]) => `  # ${purpose}\n  bellows ${command}`).join("\n\n")}`;

export const program = new Command("bellows")
	.description("See what pi-bellows does to your own Pi sessions. No session file is ever changed.")
	.version(manifest.version)
	.exitOverride()
	.showHelpAfterError("Add --help for the options and examples.")
	.addHelpText(
		"after",
		examples(
			["digest", "What a compaction of this folder's newest session would keep"],
			["replay ~/.pi/agent/sessions --html report.html", "All your sessions, under stock Pi and under pi-bellows"],
		),
	);

// Each command is loaded only when it runs: those that need Pi take half a second to import it.
const command = (name: string, description: string): Command =>
	program.command(name).description(description).option("--json", "print the result as JSON");

command("digest", "print the digest of a session")
	.argument("[session]", SESSION)
	.option("--bytes <size>", "the most that the digest may take (default: 64k)", bytesValue)
	.option("--focus <text>", "what the work turns to next")
	.addHelpText(
		"after",
		examples(
			["digest", "This folder's newest session"],
			['digest session.jsonl --bytes 16k --focus "the failing test"', "A smaller digest, steered to one matter"],
		),
	)
	.action(async (path, options) => (await import("./commands/digest.ts")).runDigest(path, options));

command("recall", "search a session's whole history, or open a reference")
	.argument("[session]", SESSION)
	.option("--query <text>", "words, names, paths or error text to search for")
	.option("--ref <ref>", "a reference from a digest or a search; with --query, where to search")
	.option("--bytes <size>", "the size of one page (default: 16k)", bytesValue)
	.addHelpText(
		"after",
		examples(
			['recall --query "AssertionError expected"', "Search this folder's newest session"],
			["recall session.jsonl --ref 85ebca6b", "Open one message, exactly"],
		),
	)
	.action(async (path, options) => (await import("./commands/recall.ts")).runRecall(path, options));

command("replay", "compare stock Pi and pi-bellows on recorded sessions")
	.argument("[paths...]", "session files, or folders of them (default: this folder's newest session)")
	.option("--html <file>", "also write one self-contained page with plots")
	.option("--limit <size>", "compact here instead of at your triggers' limit: 120k or 60%", limitValue)
	.option("--keep <tokens>", "how much a compaction keeps, instead of Pi's keepRecentTokens", tokensValue)
	.addOption(new Option("--notes <mode>", "whether background notes are written").choices(["auto", "always", "off"]))
	.option("--model <provider/id>", "use this model's prices and window for every request")
	.option("--window <tokens>", "use this context window", tokensValue)
	.addHelpText(
		"after",
		examples(
			["replay", "This folder's newest session, under your configuration"],
			["replay ~/.pi/agent/sessions --html report.html", "All your sessions, with plots"],
			["replay session.jsonl --limit 80k --notes off", "Try another configuration"],
		),
	)
	.action(async (paths, options) => (await import("./commands/replay.ts")).runReplay(paths, options));

command("setup", "set up the routing of your own Mantice gateway")
	.option("--config <file>", "the gateway and its providers; without it, a terminal is asked for them")
	.option("--frontier <file>", "pi-frontier data to classify models by, instead of the daily download")
	.option("--replace", "go on even if the gateway has groups")
	.option("--allow-prod", "go on even with a production host, once you type PROCEED")
	.addHelpText(
		"after",
		examples(
			["setup --config setup.json", "Review a plan, and publish it by typing APPLY"],
			["setup --config setup.json --replace", "The same, on a gateway that already routes"],
		),
	)
	.action(async (options) => (await import("./commands/setup.ts")).runSetupCommand(options));

command("audit", "compare Pi's Mantice models with the gateway's catalog")
	.addHelpText(
		"after",
		examples(["audit", "List the differences, and exit with 1 if there are any"], ["audit --json", "For a script"]),
	)
	.action(async (options) => (await import("./commands/audit.ts")).runAudit(options));
