import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { InMemoryCredentialStore, InMemoryModelsStore } from "@earendil-works/pi-ai";
import { type Args, getAgentDir, ModelRuntime } from "@earendil-works/pi-coding-agent";

function agentFile(name: string): string {
	const path = join(getAgentDir(), name);
	return existsSync(path) ? readFileSync(path, "utf8") : "";
}

/** Whether Pi has a model of the user's to talk to. It only reads: Pi's own stores would create their files. */
export async function hasCredentials({ apiKey, model, provider }: Args): Promise<boolean> {
	if (apiKey || model || provider || process.env.MANTICE_API_KEY || agentFile("auth.json").includes('"')) return true;
	const runtime = await ModelRuntime.create({
		credentials: new InMemoryCredentialStore(),
		modelsStore: new InMemoryModelsStore(),
	});
	// A provider that Pi does not know comes from one of the user's extensions, which has its own credentials.
	const [, usual] = /"defaultProvider"\s*:\s*"([^"]+)"/.exec(agentFile("settings.json")) ?? [];
	return runtime.getAvailableSnapshot().length > 0 || (usual !== undefined && !runtime.getProvider(usual));
}
