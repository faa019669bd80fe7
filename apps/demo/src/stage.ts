import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Args, VERSION } from "@earendil-works/pi-coding-agent";
import { generateSession, sessionText } from "@pi-bellows/testkit/sessions";

const SESSION_TOKENS = 110_000;

function generatedSession(cwd: string): string {
	const entries = generateSession({ tokens: SESSION_TOKENS });
	for (const entry of entries) {
		if (entry.type === "message" && entry.message.role === "assistant") {
			Object.assign(entry.message, { provider: "demo", model: "scripted" });
		}
	}
	return sessionText(entries, cwd);
}

/** Fills an empty agent folder for the demo, and returns Pi's arguments. A session that the user names is copied. */
export function stageDemo(agentDir: string, { session, fork, noSession }: Args): string[] {
	const write = (name: string, text: string) => {
		writeFileSync(join(agentDir, name), text);
		return join(agentDir, name);
	};
	mkdirSync(join(agentDir, "sessions"));
	write("settings.json", JSON.stringify({ quietStartup: true, lastChangelogVersion: VERSION }));
	write("pi-bellows.json", JSON.stringify({ notes: "off" }));
	const cwd = process.cwd();
	const text = session
		? readFileSync(session, "utf8").replace(/"cwd":"[^"]*"/, () => `"cwd":${JSON.stringify(cwd)}`)
		: generatedSession(cwd);
	return [
		...["-e", join(import.meta.dirname, "scripted-model.ts"), "--model", "demo/scripted"],
		...["--session-dir", join(agentDir, "sessions")],
		...(fork || noSession ? [] : ["--session", write("sessions/demo.jsonl", text)]),
	];
}
