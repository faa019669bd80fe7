// The fake `rtk`. It follows RTK's documented interface, and refuses whatever that does not allow.
import { spawnSync } from "node:child_process";
import { appendFileSync, readFileSync, writeSync } from "node:fs";
import { extname, join } from "node:path";
import { parseArgs } from "node:util";
import type { RtkBehaviour } from "./behaviour.ts";

const [folder = "", subcommand = "", ...args] = process.argv.slice(2);
const behaviour: RtkBehaviour = JSON.parse(readFileSync(join(folder, "behaviour.json"), "utf8"));
const { version = "1.2.0", faulty } = behaviour;

const PROGRAMS = "git|ls|tree|grep|find|cargo|go|pytest|make|npm|npx|tsc";
const USAGE = "Usage: rtk [OPTIONS] <COMMAND>\n";
const MAX_LINES = 28;

type Outcome = [code: number, stdout?: string];

function rewriteOf(command: string): string {
	if (faulty) return command.replace(new RegExp(`\\b(${PROGRAMS}|head)\\b`, "g"), "rtk $1");
	if (/<<|\$\(|> |^sudo |\| *wc\b|RTK_DISABLED=1/.test(command)) return "";
	const rewritten = command
		.replace(/^head -(\d+) (\S+)$/, "rtk read $2 --head-lines $1")
		.replace(new RegExp(`((?:^|&& |; |\\| )(?:\\w+=\\S+ )*)(${PROGRAMS})\\b`, "gm"), "$1rtk $2");
	return rewritten.includes("rtk ") ? rewritten : "";
}

function rewrite(): Outcome {
	const [separator, command] = args;
	if (version.localeCompare("0.25.0", "en", { numeric: true }) < 0) return [2];
	if (separator === "--help") return [0, USAGE];
	if (separator !== "--" || command === undefined || args.length > 2) return [2];
	const rewritten = behaviour.rewrites?.[command] ?? rewriteOf(command);
	return rewritten ? [behaviour.rewriteExit ?? 3, rewritten] : [1];
}

function read(): Outcome {
	const options = { level: { type: "string", short: "l", default: "none" }, "max-lines": { type: "string" } } as const;
	const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
	const path = positionals[0] ?? "";
	const source = readFileSync(path, "utf8");
	if (!["none", "minimal", "aggressive"].includes(values.level)) return [2];
	if (values.level === "none" || !/^\.(ts|js|rs|go)$/.test(extname(path))) return [0, source];
	const comment = faulty ? /\/\*.*?(\*\/|$)/gs : /^\s*\/\*.*?\*\//gms;
	const wanted = values.level === "minimal" ? /^\s*(?!\/\/)\S/ : /^(import|export|const|function)\b/;
	const lines = source
		.replace(comment, "")
		.split("\n")
		.filter((line) => wanted.test(line));
	const count = values["max-lines"] ? Number(values["max-lines"]) / 2 : lines.length;
	return [0, `${lines.slice(0, count).join("\n")}\n`];
}

function smart(): Outcome {
	const lines = readFileSync(args.at(-1) ?? "", "utf8").split("\n");
	return [0, `Code (${lines.length} lines)\n${lines.filter((line) => line.startsWith("export")).length} exports\n`];
}

function gain(): Outcome {
	const { values } = parseArgs({ args, options: { format: { type: "string" }, project: { type: "boolean" } } });
	const commands = values.project ? 4 : 40;
	const summary = {
		total_commands: commands,
		total_input: commands * 500,
		total_output: commands * 200,
		total_saved: commands * 300,
		avg_savings_pct: 60,
		total_time_ms: commands * 9,
		avg_time_ms: 9,
	};
	return [0, values.format === "json" ? JSON.stringify({ summary, extra: true }) : "RTK Token Savings\n"];
}

function misbehave(): Outcome | undefined {
	if (subcommand === "tsc") return [0, "No errors found\n"];
	if (subcommand === "grep" && args.some((arg) => /^-\w*h/.test(arg))) return [0, USAGE];
	if (subcommand === "find" && args.some((arg) => /^-(not|exec)$/.test(arg))) return [1, "Unsupported predicate\n"];
	return undefined;
}

/** Runs the real program, and shortens what it prints. */
function condense(): Outcome {
	const { status, stdout } = spawnSync(subcommand, args, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
	const lines = (stdout ?? "").split("\n").filter(Boolean).slice(0, MAX_LINES);
	return [status ?? 127, lines.map((line) => `~ ${line}\n`).join("")];
}

function answer(): Outcome {
	if (subcommand === "--version") return [0, `rtk ${version}\n`];
	if (behaviour.typeKit) return [2];
	if (behaviour.fails?.includes(subcommand)) return [1, "half an answer"];
	const own: Record<string, () => Outcome> = { rewrite, read, smart, gain };
	return own[subcommand]?.() ?? (faulty ? misbehave() : undefined) ?? condense();
}

appendFileSync(join(folder, "calls.jsonl"), `${JSON.stringify([subcommand, ...args])}\n`);
if (behaviour.hangs?.includes(subcommand)) {
	process.on("SIGTERM", () => {});
	setTimeout(() => {}, 600_000);
} else {
	const [code, stdout = ""] = answer();
	if (subcommand === "rewrite") writeSync(2, "[rtk] a warning, which callers must ignore\n");
	process.stdout.write(stdout);
	process.exitCode = code;
}
