import type { SessionEntry } from "@earendil-works/pi-coding-agent";
import { digest } from "@pi-bellows/compaction-core";
import { generateSession } from "@pi-bellows/testkit/sessions";
import { trialsOf } from "../cuts.ts";
import { readRecordings } from "../sessions.ts";
import { printTable } from "../table.ts";
import { timeOf } from "../timing.ts";

interface Span {
	entries: readonly SessionEntry[];
	kept?: readonly SessionEntry[];
}

const NEW_ENTRIES = 10;

function timesOf({ entries, kept = [] }: Span) {
	const [json, keptJson] = [JSON.stringify(entries), JSON.stringify(kept)];
	const newest = JSON.stringify(entries.slice(-NEW_ENTRIES));
	const seen = entries.slice(0, -NEW_ENTRIES);
	const digestOf = (span: Span) => () => digest(span.entries, { kept: span.kept });
	return {
		megabytes: Buffer.byteLength(json) / 1e6,
		parse: timeOf(() => () => JSON.parse(json)),
		first: timeOf(() => digestOf({ entries: JSON.parse(json), kept: JSON.parse(keptJson) })),
		later: timeOf(() => digestOf({ entries: seen.concat(JSON.parse(newest)), kept })),
	};
}

function rowOf(name: string, spans: readonly Span[]): string[] {
	const all = spans.map(timesOf);
	const sum = (key: keyof (typeof all)[number]): number => all.reduce((total, times) => total + times[key], 0);
	const ratios = [sum("first"), sum("later")].map((time) => (time / sum("parse")).toFixed(1));
	return [name, (sum("megabytes") / all.length).toFixed(1), (sum("first") / all.length).toFixed(0), ...ratios];
}

/** The time of a 64 KiB digest, as a multiple of `JSON.parse` of the same span. A folder of sessions is optional. */
export function run([folder]: string[]): void {
	// The first figures of a process would include compiling the library.
	timesOf({ entries: generateSession({ seed: 2, tokens: 200_000 }) });
	const rows = [200_000, 2_000_000].map((tokens) =>
		rowOf(`Generated, ${tokens.toLocaleString("en")} tokens`, [{ entries: generateSession({ tokens }) }]),
	);
	if (folder) {
		const recordings = readRecordings(folder);
		const whole = recordings.map(({ branch }) => ({ entries: branch }));
		const cuts = trialsOf(recordings).filter((_, at) => at % 4 === 0);
		rows.push(rowOf("Recorded, whole", whole), rowOf("Recorded, every fourth cut", cuts));
	}
	printTable([["", "MB", "ms", "First digest", "With ten new entries"], ...rows]);
}
