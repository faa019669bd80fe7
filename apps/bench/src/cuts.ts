import type { SessionEntry } from "@earendil-works/pi-coding-agent";
import { estimateTokens } from "@pi-bellows/compaction-core";
import { type Cut, commonTerms, type Needs, needsOf } from "@pi-bellows/compaction-core/hindsight";
import type { Recording } from "./sessions.ts";

/** A compaction that could have happened in a recording, and what the agent needed after it. */
export interface Trial extends Cut {
	session: string;
	needs: Needs;
}

const FIRST_TOKENS = 50_000;
const STEP_TOKENS = 12_000;
const KEPT_TOKENS = 20_000;
const MOST_CUTS = 16;

const roleOf = (entry: SessionEntry | undefined) => (entry?.type === "message" ? entry.message.role : undefined);

function cutsOf(branch: readonly SessionEntry[]): Cut[] {
	let tokens = 0;
	const tokensBefore = branch.map((entry) => {
		const before = tokens;
		if (entry.type === "message") tokens += estimateTokens(entry.message);
		return before;
	});
	const moments: { at: number; size: number }[] = [];
	tokensBefore.forEach((size, at) => {
		const due = (moments.at(-1)?.size ?? FIRST_TOKENS - STEP_TOKENS) + STEP_TOKENS;
		if (size >= due && roleOf(branch[at]) === "assistant") moments.push({ at, size });
	});
	const slotOf = (index: number): number => Math.floor((index * MOST_CUTS) / moments.length);
	return moments
		.filter((_, index) => slotOf(index) > slotOf(index - 1))
		.map(({ at, size }) => {
			let cut = tokensBefore.findLastIndex((before) => before <= size - KEPT_TOKENS);
			while (roleOf(branch[cut]) === "toolResult") cut++;
			return { entries: branch.slice(0, cut), kept: branch.slice(cut, at), later: branch.slice(at) };
		});
}

/** The cuts after which the agent used something that only the replaced span held. */
export function trialsOf(recordings: readonly Recording[]): Trial[] {
	const projects = [...Map.groupBy(recordings, ({ project }) => project).values()];
	const common = commonTerms(projects.map((group) => group.flatMap(({ branch }) => branch)));
	const trials = recordings
		.flatMap(({ name, branch }) =>
			cutsOf(branch).map((cut) => ({ ...cut, session: name, needs: needsOf(cut, common) })),
		)
		.filter(({ needs }) => needs.calls.length > 0);
	if (trials.length === 0) throw new Error(`No session passes ${FIRST_TOKENS} tokens and then uses an earlier term.`);
	return trials;
}
