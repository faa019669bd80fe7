import { recall } from "@pi-bellows/compaction-core";
import { trialsOf } from "../cuts.ts";
import { readRecordings } from "../sessions.ts";
import { printTable } from "../table.ts";

/** How often a query for a needed term shows that term in a quoted line of the first page. */
export function run([folder]: string[]): void {
	let terms = 0;
	let shown = 0;
	for (const { entries, kept, needs } of trialsOf(readRecordings(folder))) {
		for (const { text: query } of needs.calls.flat()) {
			const lines = recall([...entries, ...kept], { query }).text.split("\n");
			terms++;
			if (lines.some((line) => line.startsWith("| ") && line.includes(query))) shown++;
		}
	}
	printTable([
		["Needed terms", "On the first page", "Share"],
		[terms, shown, (shown / terms).toFixed(3)],
	]);
}
