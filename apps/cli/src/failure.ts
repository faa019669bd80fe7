/** `unavailable` is the code that setup gives the same cause. */
export const EXIT = { failed: 1, usage: 2, unavailable: 4 } as const;

/** Ends a command with a message, and an exit code other than that of any error. */
export class Failure extends Error {
	readonly exitCode: number;

	constructor(exitCode: number, message: string) {
		super(message);
		this.exitCode = exitCode;
	}
}
