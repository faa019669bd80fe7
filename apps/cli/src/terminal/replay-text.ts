import { basename } from "node:path";
import {
	comparisonOf,
	describeModel,
	describeScope,
	largestFirst,
	type Report,
	sessionRows,
} from "../replay/report.ts";
import { bullet, table } from "./layout.ts";
import { styled } from "./output.ts";

const SESSIONS_SHOWN = 10;
const NAME_LENGTH = 36;

export function replayText(report: Report): string {
	const { sessions, total, models, assumptions } = report;
	const largest = sessions
		.toSorted(largestFirst)
		.slice(0, SESSIONS_SHOWN)
		.map((session) => ({ ...session, title: basename(session.path, ".jsonl").slice(0, NAME_LENGTH) }));
	const section = (heading: string, body: string) => `${styled("bold", heading)}\n${body}`;
	const only = sessions.length === 1 ? `: ${sessions[0]?.path}` : "";
	return `${[
		styled("bold", describeScope(report) + only),
		table(comparisonOf(total)),
		...(only ? [] : [section("The largest sessions (stock Pi → pi-bellows)", table(sessionRows(largest), 5))]),
		section("Models", models.map(describeModel).map(bullet).join("\n")),
		section("Assumptions", styled("dim", assumptions.map(bullet).join("\n"))),
	].join("\n\n")}\n`;
}
