import { execFileSync } from "node:child_process";
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { SessionEntry } from "@earendil-works/pi-coding-agent";
import type { Lab, RpcPi } from "../lab/index.ts";
import type { Answer, ModelRequest, Respond } from "../model/index.ts";

/** An extension that reports the goal and the workers as the bus has them, and can reload Pi or move in its tree. */
export const PROBE = join(import.meta.dirname, "probe.ts");

/** The handle of the worker that sent a request, or `undefined` for the parent. */
export const workerOf = (request: ModelRequest): string | undefined =>
	/You are (\S+), a worker/.exec(request.system)?.[1];

/** A worker's task. */
export const taskOf = (request: ModelRequest): string =>
	/^Task: (.*)/s.exec(request.messages[0]?.text ?? "")?.[1] ?? "";

/** Gives the parent's requests to one script, and the workers' to another. */
export const parentAndWorkers =
	(parent: Respond, workers: Respond = (request) => `Done: ${taskOf(request)}`): Respond =>
	(request) =>
		request.isSummary ? undefined : workerOf(request) ? workers(request) : parent(request);

export const parentTurns = (lab: Lab): ModelRequest[] => lab.model.turns.filter((request) => !workerOf(request));

export const workerTurns = (lab: Lab, handle?: string): ModelRequest[] =>
	lab.model.turns.filter((request) => workerOf(request) && (!handle || workerOf(request) === handle));

/** A reply that starts one background worker for each task. */
export const spawnAll = (...tasks: string[]): Answer => ({
	calls: tasks.map((task) => ({ name: "agent_spawn", arguments: { task } })),
});

/** A reply that never comes. */
export const never = (): Promise<never> => new Promise(() => {});

/** What the probe reports. */
export async function probe(pi: RpcPi): Promise<Record<string, unknown>> {
	const notices = (await pi.prompt("/probe")).split("\n");
	return JSON.parse(notices.findLast((notice) => notice.startsWith('{"probe"')) ?? "").probe;
}

/** The whole lines of a session file, which Pi may be writing, or have been killed over. */
export const readSession = (path: string): SessionEntry[] =>
	readFileSync(path, "utf8")
		.split("\n")
		.flatMap((line) => {
			try {
				return JSON.parse(line);
			} catch {
				return [];
			}
		});

export const workerFiles = (lab: Lab): string[] =>
	globSync("subagent-sessions/*/*.jsonl", { cwd: lab.agentDir }).map((path) => join(lab.agentDir, path));

/** The input plus output of a session's own messages and summaries: none of its workers' spend. */
export function ownTokens(entries: readonly SessionEntry[]): number {
	let sum = 0;
	for (const entry of entries) {
		const holder = entry.type === "message" ? entry.message : entry;
		const usage = "usage" in holder && !("kind" in holder && holder.kind === "subagent") ? holder.usage : undefined;
		sum += usage ? usage.input + usage.output : 0;
	}
	return sum;
}

/** The live processes that a lab's workers are, or have started. */
export function workerProcesses(lab: Lab): { pid: number; command: string }[] {
	const listing = execFileSync("ps", process.platform === "linux" ? ["axeww"] : ["-axEww"], { maxBuffer: 1e9 });
	return String(listing)
		.split("\n")
		.filter((line) => line.includes(`=${lab.agentDir}`) && line.includes("PI_BELLOWS_WORKER"))
		.map((line) => ({
			pid: Number.parseInt(line, 10),
			command: line.replace(/^.*? \d+:\d\d(?:\.\d+)? +(\S+).*/, "$1"),
		}));
}
