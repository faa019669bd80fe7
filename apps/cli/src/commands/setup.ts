import { createInterface } from "node:readline";
import { runSetup, type SetupArguments, type SetupDialog } from "@pi-bellows/catalog/setup";
import { agentDir } from "../sessions/locate.ts";
import { printJson, tell } from "../terminal/output.ts";

const INTERRUPTED = 130;

export async function runSetupCommand({ json, ...flags }: SetupArguments & { json?: boolean }): Promise<void> {
	const { stdin, stderr, stdout } = process;
	const reader = createInterface({ input: stdin, output: stderr, terminal: Boolean(stdin.isTTY && stderr.isTTY) });
	// An iterator keeps the lines of a pipe that arrive before their question.
	const answers = reader[Symbol.asyncIterator]();
	const interrupt = new AbortController();
	const stop = () => {
		stderr.write("\n");
		interrupt.abort(new Error("Interrupted."));
		reader.close();
	};
	let isOpen = true;
	reader.once("SIGINT", stop).once("close", () => {
		isOpen = false;
	});
	process.once("SIGINT", stop);

	const messages: { level: string; text: string }[] = [];
	const ask: SetupDialog["ask"] = async (question) => {
		stderr.write(`${question}\n`);
		if (isOpen && reader.terminal) reader.prompt();
		return (await answers.next()).value;
	};
	const dialog: SetupDialog = {
		ask,
		confirm: async (question) => /^y(es)?$/i.test((await ask(`${question} [y/N]`))?.trim() ?? ""),
		show(text, level) {
			messages.push({ level, text });
			if (level === "info") (json ? stderr : stdout).write(`${text}\n`);
			else tell(level, text);
		},
	};
	const code = await runSetup(
		{ ...flags, agentDir: agentDir(), interview: stdin.isTTY, signal: interrupt.signal },
		dialog,
	);
	reader.close();
	process.exitCode = interrupt.signal.aborted ? INTERRUPTED : code;
	if (json) printJson({ exitCode: process.exitCode, messages });
}
