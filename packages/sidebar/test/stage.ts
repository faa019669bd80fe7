import { execFileSync } from "node:child_process";
import { readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { alone, SessionBuilder } from "@pi-bellows/testkit";

export const SIDEBAR = alone("sidebar");
export const EXTENSIONS = [SIDEBAR, join(import.meta.dirname, "publisher.ts")];

/** Replaces what the publisher extension answers and announces. */
export const publish = (lab, state) => renameSync(lab.write("../next.json", state), join(lab.root, "published.json"));

export const goal = (fields = {}) => ({
	id: "g1",
	objective: "Ship the billing export",
	status: "active",
	budget: 1_000_000,
	parentTokens: 200_000,
	childTokens: 100_000,
	cacheTokens: 0,
	cost: 1,
	activeSeconds: 750,
	...fields,
});

/** Each state of a goal, and how it shows. */
export const GOAL_STATES = Object.entries({
	active: "● active",
	waiting: "◐ waiting",
	paused: "‖ paused",
	blocked: "✗ blocked",
	outOfBudget: "■ out of budget",
	complete: "✓ complete",
});

export const worker = (handle, status, fields = {}) => ({
	handle,
	role: handle.split("-")[0],
	task: `The task of ${handle}`,
	status,
	tokens: 12_000,
	cost: 0.1,
	updatedAt: 1,
	...fields,
});

/** One worker in each state, the least urgent first. */
export const EVERY_WORKER = [
	worker("quick-9", "aborted"),
	worker("quick-8", "completed"),
	worker("scout-7", "idle"),
	worker("scout-6", "queued", { tokens: 0 }),
	worker("scout-5", "spawning", { tokens: 0 }),
	worker("builder-4", "running", { lastAction: "edit src/export.ts", tokens: 48_000 }),
	worker("planner-3", "yielded", { reason: "its tokens are spent", tokens: 8_000_000 }),
	worker("critic-2", "paused", { reason: "the goal is paused" }),
	worker("builder-1", "failed", { reason: "exited with code 1", lastAction: "read src/tax.ts" }),
];

/** A session in which each prompt got a short reply. */
export function conversation(prompts) {
	const session = new SessionBuilder();
	for (const prompt of prompts) {
		session.user(prompt);
		session.assistant("Done.");
	}
	return session;
}

/** Starts Pi, and waits for the sidebar's meter: Pi draws its footer before extensions have their commands. */
export async function open(lab, options) {
	const terminal = await lab.tui(options);
	await terminal.waitFor(/[■·]{8}/);
	return terminal;
}

/** The docked sidebar's text, without its edge. Empty if it is not docked. */
export const railOf = (screen) =>
	screen
		.split("\n")
		.flatMap((line) => /│(?: ([^│]*))?$/.exec(line)?.[1] ?? [])
		.join("\n");

/** Waits until the docked sidebar matches, and returns its text. */
export async function rail(terminal, expected) {
	const matches = (text) => (typeof expected === "string" ? text.includes(expected) : expected.test(text));
	return railOf(await terminal.waitFor((screen) => matches(railOf(screen))));
}

export const git = (lab, ...args) =>
	execFileSync("git", ["-c", "user.name=Lab", "-c", "user.email=lab@example.test", ...args], {
		cwd: lab.cwd,
		env: lab.env,
		stdio: "pipe",
	});

export const entriesIn = (file) =>
	readFileSync(file, "utf8")
		.trim()
		.split("\n")
		.map((line) => JSON.parse(line));
