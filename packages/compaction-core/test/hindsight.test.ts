import { SessionBuilder } from "@pi-bellows/testkit/sessions";
import { expect, test } from "vitest";
import { combineScores, needsOf, scoreSummary } from "../src/hindsight.ts";

const LINE = "export const retryLimit = 5; // per job";

function needs() {
	const session = new SessionBuilder();
	session.user("Keep the limit.");
	session.tool("read", { path: "src/jobs/retry.ts" }, `${LINE}\nconst inTheTail = 1, wellKnown = 2;`);
	session.assistant("inTheTail matters.");
	session.tool("bash", { command: "grep retryLimit inTheTail wellKnown neverSeen" }, "");
	session.tool("read", { path: "src/jobs/retry.ts", near: "retryLimit" }, "");
	const { entries } = session;
	const cut = { entries: entries.slice(0, 3), kept: entries.slice(3, 4), later: entries.slice(4) };
	return needsOf(cut, new Set(["wellKnown"]));
}

test("a term is needed once, and only if nothing but the span held it", () => {
	expect(needs().calls).toEqual([[{ text: "retryLimit", isFile: false }], [{ text: "jobs/retry.ts", isFile: true }]]);
});

test("a name scores only with its real surroundings, and each call weighs the same", () => {
	const scores = ["", "Names: retryLimit, and some others", `Keep the limit. ${LINE} jobs/retry.ts`].map((text) =>
		scoreSummary(text, needs()),
	);
	expect(scores).toMatchObject([
		{ recall: 0, mentioned: 0, userWords: 0 },
		{ recall: 0, mentioned: 0.5, userWords: 0 },
		{ recall: 1, mentioned: 1, userWords: 1 },
	]);
	expect(combineScores(scores)).toMatchObject({ calls: 6, mentioned: 0.5 });
});
