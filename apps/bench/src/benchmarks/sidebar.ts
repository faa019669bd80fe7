import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { alone, createLab, type Lab, SessionBuilder } from "@pi-bellows/testkit";
import type { FrameTimes } from "../in-pi/sidebar-probe.ts";
import { printTable } from "../table.ts";

const PROBE = join(import.meta.dirname, "..", "in-pi", "sidebar-probe.ts");
const ROUNDS = 21;
const KEPT_PROMPTS = 20;

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

function sessionOf(prompts: number, compacted: boolean): SessionBuilder {
	const session = new SessionBuilder();
	const ids = Array.from({ length: prompts }, (_, index) => {
		const id = session.user(`Request ${index + 1}: find out why the export drops the last rows of a large account`);
		session.assistant("The loop stops one page early.");
		return id;
	});
	if (compacted) {
		const firstKeptEntryId = ids.at(-KEPT_PROMPTS) ?? "";
		session.add({ type: "compaction", summary: "Earlier requests", firstKeptEntryId, tokensBefore: session.tokens });
	}
	return session;
}

async function start(lab: Lab, prompts: number, compacted: boolean, extensions: string[]) {
	const session = lab.writeSession(sessionOf(prompts, compacted).entries);
	const terminal = await lab.tui({ extensions: [...extensions, PROBE], session, columns: 200, rows: 50 });
	await terminal.waitFor(extensions.length > 0 ? "MESSAGES" : `Request ${prompts}`);
	const rounds: FrameTimes[] = [];
	return {
		async measure() {
			const file = `${session}.${rounds.length}.json`;
			terminal.submit(`/frames ${file}`);
			await terminal.waitFor(() => existsSync(file) && readFileSync(file, "utf8").endsWith("\n"));
			rounds.push(JSON.parse(readFileSync(file, "utf8")));
		},
		// The first round warms the compiler up.
		time: (part: keyof FrameTimes) => mean(rounds.slice(1).flatMap((round) => round[part])),
	};
}

/** What a frame of real Pi costs with 50 prompts and with 5,000. */
export async function run(): Promise<void> {
	const table = [["Cost of", "Session", "50 prompts, ms", "5,000 prompts, ms", "Ratio"]];
	for (const compacted of [true, false]) {
		await using lab = await createLab({ models: [{ id: "main", contextWindow: 1_000_000 }] });
		const pair = (extensions: string[]) =>
			Promise.all([start(lab, 50, compacted, extensions), start(lab, 5000, compacted, extensions)]);
		const [docked, stock] = [await pair([alone("sidebar")]), await pair([])];
		for (let round = 0; round < ROUNDS; round++) for (const pi of [...docked, ...stock]) await pi.measure();
		const rows = [
			["The sidebar, after a new entry", docked, "sidebar"],
			["The whole frame, after a new entry", docked, "frame"],
			["The same in stock Pi", stock, "frame"],
			["The whole frame, with no new entry", docked, "redraw"],
			["The same in stock Pi", stock, "redraw"],
		] as const;
		for (const [name, [small, large], part] of rows) {
			const [few, many] = [small.time(part), large.time(part)];
			const figures = [few, many, many / few].map((figure) => figure.toFixed(2));
			table.push([name, compacted ? "compacted" : "never compacted", ...figures]);
		}
	}
	printTable(table);
}
