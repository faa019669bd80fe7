import { describe, expect, test } from "vitest";
import { createRig, idsIn } from "./rig.ts";
import { configOf, FRONTIER, KEY, upstreams } from "./setup-bench.ts";

describe("/mantice-setup", () => {
	const files = { "my frontier.json": FRONTIER };

	test("asks for everything, repeats a question after a bad answer, and the new models work at once", async () => {
		await using rig = await createRig({ rows: [], upstreams: upstreams() }, { files });
		const { gateway } = rig;
		const pi = await rig.rpc({ env: { ADMIN_TOKEN: gateway.admin.token, ACME_KEY: KEY } });
		const answers = [
			`${gateway.url}/v1/`,
			"",
			"acme",
			"nonsense",
			`${gateway.url}/upstream/acme`,
			KEY,
			"UNSET",
			"ACME_KEY",
			"",
			true,
			"APPLY",
		];
		pi.onDialog = () => answers.shift();
		expect(await pi.prompt('/mantice-setup --frontier "my frontier.json"')).toMatch(
			/acme accepts its key.*fornace-max.*Published 12 groups/s,
		);
		expect(JSON.stringify(pi.events)).not.toContain(KEY);
		await expect.poll(() => idsIn(pi)).toContain("max");
		await pi.send("set_model", { provider: "mantice", modelId: "fornace-max" });
		expect(await pi.prompt("Hi")).toBe("ok");
	});

	test("shows the plan in the terminal while it waits for APPLY, and keeps it there", async () => {
		await using rig = await createRig({ upstreams: upstreams() }, { files });
		rig.lab.write("setup.json", configOf(rig.gateway));
		const terminal = await rig.tui({
			rows: 70,
			env: { MANTICE_API_KEY: undefined, ADMIN_TOKEN: rig.gateway.admin.token, ACME_KEY: KEY },
		});
		terminal.type("/mantice-setup --f");
		await terminal.waitFor("--frontier");
		terminal.press("C-u");
		terminal.submit('/mantice-setup --config setup.json --frontier "my frontier.json"');
		await terminal.waitFor("store them on the gateway?");
		terminal.press("Enter");
		expect(await terminal.waitFor("Type APPLY")).toContain("1. acme/flagship-5  (400k window, $1 in, $9 out)");
		terminal.submit("APPLY");
		expect(await terminal.waitFor("Published 12 groups")).toContain("acme/flagship-5");
	});

	test("says so where it cannot ask", async () => {
		await using rig = await createRig();
		expect((await rig.run(["-p", "/mantice-setup"])).stderr).toContain("Run it in an interactive Pi");
	});
});
