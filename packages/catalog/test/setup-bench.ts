import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startGateway } from "@pi-bellows/testkit/mantice";
import { expect } from "vitest";
import { runSetup } from "../src/setup.ts";
import { routesOf } from "./rig.ts";

export const KEY = "sk-acme-0123456789";
const facts = (id, tier, changes = {}) => ({
	model_key: `acme/${id}`,
	tier,
	release_date: "2026-06-01",
	max_input_tokens: 400_000,
	max_output_tokens: 32_000,
	input_cost: 1e-6,
	output_cost: 4e-6,
	reasoning: false,
	modalities: { input: ["text"], output: ["text"] },
	...changes,
});
export const FRONTIER = [
	facts("Grand-Opus", "opus", { input_cost: 5e-6, modalities: { input: ["text", "image"], output: ["text"] } }),
	facts("flagship-5", "base", { reasoning: true, output_cost: 9e-6 }),
	facts("flagship-1", "base", { reasoning: true, output_cost: 6e-5, release_date: "2024-01-01" }),
	facts("everyday", "base", { reasoning: true }),
	facts("small-pro", "pro", { max_input_tokens: 128_000, reasoning: true }),
	facts("tiny", "haiku"),
	facts("no-limits", "mini", { max_output_tokens: null }),
	facts("text-embedding", "base"),
	facts("painter", "pro", { modalities: { input: ["text", "image"], output: ["image"] } }),
	facts("film", "base", { modalities: { input: ["text"], output: ["video"] } }),
	facts("listener", "base", { modalities: { input: ["audio"], output: ["text"] } }),
];
export const MODELS = [
	...FRONTIER.map(({ model_key }) => model_key.slice("acme/".length).toLowerCase()),
	"home/made:1",
];
export const upstreams = () => ({ acme: { key: KEY, models: [...MODELS] } });
export const configOf = ({ url }, provider = {}) => ({
	gateway: { base_url: url },
	providers: [{ id: "acme", base_url: `${url}/upstream/acme`, credential_env: "ACME_KEY", ...provider }],
});
export const writesTo = (gateway) => routesOf(gateway).filter((route) => route.startsWith("POST"));

export async function createBench() {
	const gateway = await startGateway({ upstreams: upstreams() });
	const agentDir = mkdtempSync(join(tmpdir(), "bellows-setup-"));
	const write = (name, content) => {
		writeFileSync(join(agentDir, name), typeof content === "string" ? content : JSON.stringify(content));
		return join(agentDir, name);
	};
	return {
		gateway,
		agentDir,
		write,
		/** Runs setup. `answer` is what the user types, or a function of the question. */
		async run({ answer = "APPLY", consent = true, config = configOf(gateway), env, ...options } = {}) {
			const lines = [];
			const dialog = {
				show: (text) => lines.push(text),
				confirm: async (question) => lines.push(question) && consent,
				ask: async (question) => lines.push(question) && (typeof answer === "function" ? answer(question) : answer),
			};
			const defaults = { agentDir, frontier: write("frontier.json", FRONTIER), frontierUrl: `${gateway.url}/frontier` };
			const variables = { ADMIN_TOKEN: gateway.admin.token, ACME_KEY: KEY, ...env };
			const code = await runSetup(
				{ ...defaults, config: config ? write("setup.json", config) : undefined, env: variables, ...options },
				dialog,
			);
			const text = lines.join("\n");
			for (const secret of [KEY, gateway.admin.token]) expect(text).not.toContain(secret);
			return { code, text };
		},
		async [Symbol.asyncDispose]() {
			rmSync(agentDir, { recursive: true });
			await gateway[Symbol.asyncDispose]();
		},
	};
}
