#!/usr/bin/env node
import { errorMessage } from "@pi-bellows/extension-kit/text";
import { CommanderError } from "commander";
import { EXIT, Failure } from "./failure.ts";
import { program } from "./program.ts";
import { tell } from "./terminal/output.ts";

// A reader such as `head` may leave early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
	if (error.code !== "EPIPE") throw error;
	process.exit();
});

try {
	await program.parseAsync();
} catch (error) {
	if (error instanceof CommanderError) {
		process.exitCode = error.exitCode === 0 ? 0 : EXIT.usage;
	} else {
		tell("error", errorMessage(error));
		process.exitCode = error instanceof Failure ? error.exitCode : EXIT.failed;
	}
}
