import { execFile } from "node:child_process";
import { createLab, filler, REPOSITORY, SessionBuilder } from "@pi-bellows/testkit";
import { mockJev } from "@pi-bellows/testkit/jev";
import { expect, test } from "vitest";

/** A session with one cut, after which the agent needs a name that only the oldest result holds. */
function recording() {
	const session = new SessionBuilder();
	session.user("Find the flag.");
	const declaration = "export const retryBudgetFlag = readSetting(7);";
	session.tool("read", { path: "oldest.ts" }, `${filler(1500)}\n${declaration}`);
	for (let seed = 0; seed < 56; seed++) session.tool("read", { path: `${seed}.ts` }, filler(1000, { seed }));
	session.tool("bash", { command: "grep -r retryBudgetFlag" }, "none");
	return session.entries;
}

test("the Jev benchmark sends only when told to, and scores Jev's choices beside the digest and the rules", async () => {
	await using lab = await createLab();
	await using jev = await mockJev({ score: (id) => Number(id.endsWith("_t2")) });
	jev.attach(lab);
	lab.writeSession(recording());
	const bench = (args, env = {}) =>
		new Promise((resolve) => {
			const command = [`${REPOSITORY}/apps/bench/src/main.ts`, "jev", lab.root, ...args];
			execFile(process.execPath, command, { env: { ...lab.env, ...env } }, (error, stdout, stderr) =>
				resolve({ code: error?.code ?? 0, stdout, stderr }),
			);
		});

	const local = await bench([]);
	expect(local.stdout).toMatch(/^1 of 1 cuts.*\| Digest \|.*\| Rules only \| 0.00 \| 1.00 \|.*--send adds Jev/s);
	expect(jev.requests).toEqual([]);

	const { stdout } = await bench(["--send"]);
	const [{ tokens, questions }] = jev.requests;
	const billed = tokens + Object.keys(questions).length;
	expect(stdout).toMatch(new RegExp(`\\| Jev \\| 1.00 \\| 1.00 \\| \\d+ \\| \\d+ \\| ${billed} \\|\n$`));

	const refused = await bench(["--send"], { TYPESAFE_API_KEY: "wrong" });
	expect(refused).toMatchObject({ code: 1, stdout: "", stderr: expect.stringMatching(/^Jev declined .*\(401\)/) });
	const keyless = await bench(["--send"], { TYPESAFE_API_KEY: undefined });
	expect(keyless).toMatchObject({ code: 1, stderr: expect.stringContaining("there is no key for typesafe") });
});
