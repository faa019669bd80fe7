import { parseArgs } from "node:util";
import { errorMessage } from "@pi-bellows/extension-kit/text";

export const SETUP_USAGE = "[--config FILE] [--frontier FILE] [--replace] [--allow-prod]";

export interface SetupArguments {
	/** The path of a setup file. */
	config?: string;
	/** The path of pi-frontier data, used instead of the daily download. */
	frontier?: string;
	/** Go on even if the gateway has groups. */
	replace?: boolean;
	/** Go on even with a production host, once the user types PROCEED. */
	allowProd?: boolean;
}

/** Throws an error that names the wrong argument and the accepted ones. */
export function parseSetupArguments(args: string[]): SetupArguments {
	const [file, flag] = [{ type: "string" }, { type: "boolean" }] as const;
	try {
		const { values } = parseArgs({
			args,
			options: { config: file, frontier: file, replace: flag, "allow-prod": flag },
		});
		return {
			config: values.config,
			frontier: values.frontier,
			replace: values.replace,
			allowProd: values["allow-prod"],
		};
	} catch (error) {
		throw new Error(`${errorMessage(error)}\nAccepted: ${SETUP_USAGE}`);
	}
}
