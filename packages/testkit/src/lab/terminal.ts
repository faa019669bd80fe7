import { execFileSync, spawnSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";

export interface TerminalOptions {
	socket: string;
	command: string[];
	cwd: string;
	env: NodeJS.ProcessEnv;
	columns: number;
	rows: number;
}

const WAIT_MILLISECONDS = 90_000;

/** A program in a private tmux server with default settings. */
export class Terminal implements Disposable {
	/** Called in place of starting one where tmux is not installed. */
	static withoutTmux = (): void => {
		throw new Error("tmux is not installed");
	};
	readonly #options: TerminalOptions;

	constructor(options: TerminalOptions) {
		if (spawnSync("tmux", ["-V"]).error) Terminal.withoutTmux();
		this.#options = options;
		const { columns, rows, cwd, command } = options;
		const session = ["new-session", "-d", "-x", `${columns}`, "-y", `${rows}`, "-c", cwd, "--", ...command];
		this.#tmux(
			"start-server",
			";",
			"set",
			"-g",
			"remain-on-exit",
			"on",
			";",
			"set",
			"-g",
			"status",
			"off",
			";",
			...session,
		);
	}

	#tmux(...args: string[]): string {
		const { socket, env } = this.#options;
		return execFileSync("tmux", ["-u", "-f", "/dev/null", "-S", socket, ...args], { env, encoding: "utf8" });
	}

	/** What is on the screen, with its colours as escapes if asked. */
	screen({ colours = false } = {}): string {
		return this.#tmux("capture-pane", "-p", ...(colours ? ["-e"] : []));
	}

	/** Presses keys by their tmux names, such as `Enter`, `Escape` and `C-c`. */
	press(...keys: string[]): void {
		this.#tmux("send-keys", ...keys);
	}

	type(text: string): void {
		this.#tmux("send-keys", "-l", "--", text);
	}

	/** Enters a line. It is pasted, so that no completion menu takes the Enter. */
	submit(text: string): void {
		this.type(`\x1b[200~${text}\x1b[201~`);
		this.press("Enter");
	}

	resize(columns: number, rows: number): void {
		this.#tmux("resize-window", "-x", `${columns}`, "-y", `${rows}`);
	}

	/** Waits until the screen matches, and returns it. */
	async waitFor(expected: string | RegExp | ((screen: string) => boolean)): Promise<string> {
		for (const deadline = Date.now() + WAIT_MILLISECONDS; ; await sleep(100)) {
			const screen = this.screen();
			if (typeof expected === "function") {
				if (expected(screen)) return screen;
			} else if (typeof expected === "string" ? screen.includes(expected) : expected.test(screen)) {
				return screen;
			}
			if (Date.now() > deadline) throw new Error(`The screen never showed ${expected}:\n${screen}`);
		}
	}

	[Symbol.dispose](): void {
		this.#tmux("kill-server");
	}
}
