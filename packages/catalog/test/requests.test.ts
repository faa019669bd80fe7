import { hash } from "node:crypto";
import { script } from "@pi-bellows/testkit";
import { chatRow } from "@pi-bellows/testkit/mantice";
import { describe, expect, test } from "vitest";
import { sessionHeaderOf } from "../src/requests/session.ts";
import { createRig, probe, ROUTES } from "./rig.ts";

const HEADER = "x-mantice-session-id";
const effortsSent = (gateway) =>
	gateway.calls.map(({ body }) => JSON.parse(body)).map((body) => body.reasoning_effort ?? body.reasoning?.effort);

test("the session header has the gateway's form", () => {
	expect(sessionHeaderOf("abc")).toBe("pi-f81012138a03cb43c39bf5324eeadc22f9436db58351707c87f8d3198db695bf");
});

describe.each(ROUTES)("%s", (model) => {
	test("one session header goes with every call, the same on resume and new for a new session or fork", async () => {
		await using rig = await createRig();
		const sent = () => [
			...new Set(
				rig.gateway.requests
					.splice(0)
					.flatMap(({ route, headers }) => (route.startsWith("POST") ? [headers[HEADER]] : [])),
			),
		];
		const headerOf = async (pi) =>
			`pi-${hash("sha256", `pi-mantice-session-v1\0${(await pi.send("get_state")).sessionId}`)}`;
		const pi = await rig.rpc({ model });
		const first = await headerOf(pi);
		await pi.prompt("Hi");
		const options = { sessionId: "another", headers: { "x-MANTICE-session-id": "forged", "x-mine": "kept" } };
		for (const method of ["compat", "stream", "streamSimple"]) {
			expect((await probe(pi, "call", { id: model, method, options })).stopReason).toBe("stop");
		}
		expect(rig.gateway.calls.at(-1).headers["x-mine"]).toBe("kept");
		expect(sent()).toEqual([first]);

		const session = await pi.sessionFile();
		const seen = new Set([first]);
		for (const command of ["clone", "new_session"]) {
			await pi.send(command);
			await pi.prompt("Hi");
			expect(sent()).toEqual([await headerOf(pi)]);
			seen.add(await headerOf(pi));
		}
		expect(seen.size).toBe(3);
		await rig.run(["-p", "Again"], { session });
		expect(sent()).toEqual([first]);
	});

	test("the advertised levels are offered, the chosen one is sent, and a refused one is left out", async () => {
		await using rig = await createRig({ rows: [chatRow(model, { thinking: { efforts: ["xhigh", "none", "low"] } })] });
		const pi = await rig.rpc({ model });
		expect((await pi.send("get_available_thinking_levels")).levels).toEqual(["off", "low", "xhigh"]);
		const promptAt = async (level) => {
			await pi.send("set_thinking_level", { level });
			expect(await pi.prompt("Hi")).toBe("ok");
		};
		for (const level of ["off", "xhigh"]) await promptAt(level);
		rig.gateway.rows[0].thinking.efforts = ["low"];
		for (const level of ["xhigh", "xhigh", "low"]) await promptAt(level);
		expect(effortsSent(rig.gateway)).toEqual(["none", "xhigh", "xhigh", undefined, undefined, "low"]);
		expect(pi.notices).toEqual([expect.stringContaining('refused the thinking level "xhigh"')]);
	});

	test("each change of backend gives one notice, and leaves the window alone", async () => {
		const backends = ["glm-5.3", "glm-5.3", undefined, "kimi\x1b[2J-k3", "glm-5.3"];
		await using rig = await createRig({
			respond: script(...backends.map((backend) => ({ text: "ok", model: backend }))),
		});
		const pi = await rig.rpc({ model });
		const before = (await pi.send("get_state")).model;
		for (const _ of backends) await pi.prompt("Hi");
		const changes = ["glm-5.3", "kimi-k3", "glm-5.3"];
		expect(pi.notices).toEqual(changes.map((backend) => `${model} served by ${backend}`));
		expect(await probe(pi, "backends")).toEqual(
			changes.map((backend) => ({ provider: "mantice", route: model, backend })),
		);
		expect((await pi.send("get_session_stats")).contextUsage.contextWindow).toBe(before.contextWindow);
	});
});

test("another provider gets no header, no rewriting, no notice and no limit", async () => {
	const respond = script({ text: "ok", model: "elsewhere" }, { status: 400, message: '{"code":1261}' });
	await using rig = await createRig({}, { respond });
	const pi = await rig.rpc();
	expect(await pi.prompt("Hi")).toBe("ok");
	expect(await pi.prompt("Hi")).toMatch(/^error: 400/);
	expect([rig.lab.model.latest.headers[HEADER], pi.notices, await probe(pi, "limits")]).toEqual([undefined, [], []]);
});
