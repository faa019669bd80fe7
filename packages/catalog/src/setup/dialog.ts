/** How setup talks to the user. The text is plain, and holds no secret. */
export interface SetupDialog {
	show(text: string, level: "info" | "warning" | "error"): void;
	confirm(question: string): Promise<boolean>;
	/** A typed line, or `undefined` if the user cancels. */
	ask(question: string): Promise<string | undefined>;
}

export const EXIT = {
	/** Published, or the user declined. */
	done: 0,
	/** Bad arguments or files, or no admin token. */
	usage: 2,
	production: 3,
	/** A server cannot be used, or a credential is missing or refused. */
	unavailable: 4,
	needsReplace: 5,
	noGroups: 6,
	/** The routing changed under review, or the gateway did not take the plan. */
	notPublished: 7,
} as const;
export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

/** Ends setup with a message and an exit code. */
export class SetupStop extends Error {
	readonly code: ExitCode;

	constructor(code: ExitCode, message: string) {
		super(message);
		this.code = code;
	}
}
