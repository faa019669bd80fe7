import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import type { SessionEntry } from "@earendil-works/pi-coding-agent";
import { type ModelSpec, type Respond, StrictModel } from "../model/index.ts";
import { serve } from "../serve.ts";
import { sessionText } from "../sessions/index.ts";
import { PI_CLI } from "./paths.ts";
import { RpcPi } from "./rpc.ts";
import { Terminal } from "./terminal.ts";

export interface LabOptions {
	/** The models of the provider `lab`; the first is the default. By default there is `main`, with a 64K window. */
	models?: ModelSpec[];
	respond?: Respond;
	/** Pi's settings.json. */
	settings?: object;
	/** Files for the agent folder. Anything but a string is written as JSON. */
	agentFiles?: Record<string, unknown>;
	/** Files for the project folder. */
	files?: Record<string, unknown>;
}

export interface LaunchOptions {
	/** Paths for `-e`: see `alone`, `suitePart` and `REPOSITORY`. */
	extensions?: string[];
	/** A session file to resume. */
	session?: string;
	args?: string[];
	env?: NodeJS.ProcessEnv;
	/** In RPC mode, answers dialogs from the start. */
	onDialog?: RpcPi["onDialog"];
}

export interface Exit {
	code: number | null;
	stdout: string;
	stderr: string;
}

/** A temporary home for real Pi, with a strict loopback model. Disposing it ends everything that it started. */
export interface Lab extends AsyncDisposable {
	root: string;
	cwd: string;
	agentDir: string;
	model: StrictModel;
	/** The whole environment of what the lab starts. It holds none of the user's keys. */
	env: NodeJS.ProcessEnv;
	/** Writes a file, relative to the project folder, and returns its path. */
	write(path: string, content: unknown): string;
	/** Writes a session file for this project, and returns its path. */
	writeSession(entries: readonly SessionEntry[]): string;
	/** Starts Pi in RPC mode, and waits until it is ready. */
	rpc(options?: LaunchOptions): Promise<RpcPi>;
	/** Runs `pi` with these arguments until it exits: `["-p", "Hello"]` is print mode. */
	run(args: string[], options?: LaunchOptions): Promise<Exit>;
	/** Starts Pi's terminal UI in tmux, and waits for its footer. */
	tui(options?: LaunchOptions & { columns?: number; rows?: number }): Promise<Terminal>;
}

function providerOf(url: string, specs: ModelSpec[]): object {
	const models = specs.map(({ id, contextWindow, api = "openai-completions", config }) => ({
		id,
		api,
		baseUrl: api === "anthropic-messages" ? url : `${url}/v1`,
		contextWindow,
		maxTokens: 8192,
		input: ["text", "image"],
		cost: { input: 3, output: 15, cacheRead: 0.3, cacheWrite: 3.75 },
		...config,
	}));
	return { baseUrl: url, api: "openai-completions", apiKey: "lab-key", models };
}

function environmentOf(root: string, agentDir: string): NodeJS.ProcessEnv {
	const inherited = Object.entries(process.env).filter(([name]) =>
		/^(TMPDIR|TEMP|TMP|SystemRoot|ComSpec)$/i.test(name),
	);
	return {
		...Object.fromEntries(inherited),
		PATH: dirname(process.execPath) + delimiter + process.env.PATH,
		HOME: root,
		USERPROFILE: root,
		LANG: "C.UTF-8",
		PI_CODING_AGENT_DIR: agentDir,
		PI_OFFLINE: "1",
	};
}

const argumentsOf = ({ extensions = [], session, args = [] }: LaunchOptions): string[] => [
	PI_CLI,
	...extensions.flatMap((path) => ["-e", path]),
	...(session ? ["--session", session] : []),
	...args,
];

export async function createLab(options: LabOptions = {}): Promise<Lab> {
	const { models = [{ id: "main", contextWindow: 64_000 }], respond, settings, agentFiles, files } = options;
	const resources = new AsyncDisposableStack();
	const root = realpathSync(mkdtempSync(join(tmpdir(), "bellows-")));
	resources.defer(() => rm(root, { recursive: true, force: true, maxRetries: 10 }));
	const [cwd, agentDir] = [join(root, "project"), join(root, "agent")];
	const env = environmentOf(root, agentDir);
	const model = new StrictModel(models, respond);
	const { url } = resources.use(await serve(model.handle));
	let counter = 0;

	const write: Lab["write"] = (path, content) => {
		const target = resolve(cwd, path);
		mkdirSync(dirname(target), { recursive: true });
		writeFileSync(
			target,
			typeof content === "string" || content instanceof Uint8Array ? content : JSON.stringify(content),
		);
		return target;
	};
	const launch = (launchOptions: LaunchOptions, args: string[]): ChildProcessWithoutNullStreams => {
		const command = [...argumentsOf(launchOptions), ...args];
		const child = spawn(process.execPath, command, { cwd, env: { ...env, ...launchOptions.env } });
		const exited = once(child, "exit");
		resources.defer(async () => {
			child.kill("SIGTERM");
			const force = setTimeout(() => child.kill("SIGKILL"), 10_000);
			await exited.finally(() => clearTimeout(force));
		});
		return child;
	};

	mkdirSync(cwd);
	const defaults = { defaultProvider: "lab", defaultModel: models[0]?.id, retry: { baseDelayMs: 5 } };
	const agent = {
		"models.json": { providers: { lab: providerOf(url, models) } },
		"settings.json": { ...defaults, ...settings },
	};
	for (const [path, content] of Object.entries({ ...agent, ...agentFiles })) write(join(agentDir, path), content);
	for (const [path, content] of Object.entries(files ?? {})) write(path, content);

	return {
		root,
		cwd,
		agentDir,
		model,
		env,
		write,
		writeSession: (entries) => write(join(root, `session-${counter++}.jsonl`), sessionText(entries, cwd)),
		async rpc(launchOptions = {}) {
			const pi = new RpcPi(launch(launchOptions, ["--mode", "rpc"]));
			pi.onDialog = launchOptions.onDialog ?? pi.onDialog;
			await pi.send("get_state");
			return pi;
		},
		async run(args, launchOptions = {}) {
			const child = launch(launchOptions, args);
			child.stdin.end();
			const [stdout, stderr, [code]] = await Promise.all([
				text(child.stdout),
				text(child.stderr),
				once(child, "close"),
			]);
			return { code, stdout, stderr };
		},
		async tui({ columns = 120, rows = 40, ...launchOptions } = {}) {
			const socket = join(root, `tmux-${counter++}`);
			const command = [process.execPath, ...argumentsOf(launchOptions)];
			const terminal = new Terminal({ socket, command, cwd, env: { ...env, ...launchOptions.env }, columns, rows });
			await resources.use(terminal).waitFor(/[%?]\/[\d.]+[kM]/);
			return terminal;
		},
		[Symbol.asyncDispose]: () => resources.disposeAsync(),
	};
}
