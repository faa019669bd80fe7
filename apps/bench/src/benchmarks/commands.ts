import { setTimeout as sleep } from "node:timers/promises";
import { call, createLab, generateSession, installPacked, type Lab, script } from "@pi-bellows/testkit";
import { timed } from "../in-pi/arms.ts";
import { printTable } from "../table.ts";

const SESSION_TOKENS = [100_000, 2_000_000];
const COMMANDS = [
	"/fast status",
	"/fast preview",
	"/fast session",
	"/gate-compact",
	"/auto-compact 80",
	"/fast-jev-status",
	"/fast rtk",
	"/goal",
	"/agents",
	"/subagent-policy",
];
const TOOLS: [string, object][] = [
	["fast_recall", { query: "AssertionError tenant" }],
	["fast_recall", { query: "cache key" }],
	["get_goal", {}],
	["agent_control", { action: "list" }],
	["fast_session", {}],
];

async function timesOf(lab: Lab, tokens: number): Promise<number[]> {
	const pi = await lab.rpc({ session: lab.writeSession(generateSession({ seed: 3, tokens })) });
	// A user takes at least this long to type.
	await sleep(3000);
	const times: number[] = [];
	for (const command of COMMANDS) times.push(await timed(() => pi.prompt(command)));
	await pi.prompt("Warm the connection up");
	for (const [name, args] of TOOLS) {
		const arrivals: number[] = [];
		const respond = script(call(name, args));
		lab.model.respond = (request) => {
			arrivals.push(performance.now());
			return respond(request);
		};
		await pi.prompt("Go on");
		times.push((arrivals[1] ?? Number.NaN) - (arrivals[0] ?? 0));
	}
	if (pi.errors.length > 0) throw new Error(pi.errors.join("\n"));
	await pi.close();
	return times;
}

/** The first use of each command and tool in a resumed session. A tool's time is from its call to the next request. */
export async function run(): Promise<void> {
	const agentFiles = { "pi-bellows.json": { notes: "off" } };
	await using lab = await createLab({ models: [{ id: "main", contextWindow: 200_000 }], agentFiles });
	await installPacked(lab, "pi-bellows");
	const columns: number[][] = [];
	for (const tokens of SESSION_TOKENS) columns.push(await timesOf(lab, tokens));
	const names = [...COMMANDS, ...TOOLS.map(([name, args]) => `${name}(${JSON.stringify(args)})`)];
	const rows = names.map((name, row) => [
		`\`${name}\``,
		...columns.map((times) => Math.round(times[row] ?? Number.NaN)),
	]);
	printTable([["", "100K tokens, ms", "2M tokens, ms"], ...rows]);
}
