import { installPacked } from "@pi-bellows/testkit";
import { expect, test } from "vitest";
import { ALL, createRig, ROUTES } from "./rig.ts";

test("the packed package lists and streams on both transports, and runs its setup", async () => {
	await using rig = await createRig();
	await installPacked(rig.lab, "catalog");
	const keyless = await rig.run(["-p", "Hi"], { extensions: [], env: { MANTICE_API_KEY: undefined } });
	expect([keyless, rig.gateway.requests]).toEqual([{ code: 0, stdout: "ok\n", stderr: "" }, []]);
	expect((await rig.list({ extensions: [] })).names.sort()).toEqual(ALL);
	for (const model of ROUTES) {
		const pi = await rig.rpc({ model, extensions: [] });
		expect(await pi.prompt("Hi")).toBe("ok");
		expect(await pi.prompt("/mantice-setup --config absent.json")).toMatch(/absent.json: there is no such file/);
		const session = await pi.sessionFile();
		await pi.close();
		expect(await rig.run(["-p", "More"], { session, extensions: [] })).toMatchObject({ stdout: "ok\n", stderr: "" });
		expect(rig.gateway.model.latest.model).toBe(model);
	}
});
