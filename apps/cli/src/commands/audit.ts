import { createAgentSessionServices, type ModelRuntime, SettingsManager } from "@earendil-works/pi-coding-agent";
import { differences, fetchCatalog, modelsOf, PROVIDER_IDS, type ProviderId } from "@pi-bellows/catalog/models";
import { errorMessage, formatCount } from "@pi-bellows/extension-kit/text";
import { EXIT, Failure } from "../failure.ts";
import { print, printJson, tell } from "../terminal/output.ts";

interface ProviderAudit {
	provider: ProviderId;
	baseUrl: string;
	/** How many models Pi has. */
	models: number;
	differences: string[];
	/** The gateway's chat rows that no model can be made from. */
	skipped: { id: string; fields: string[] }[];
}

/** Pi's registry as a session would have it, with the user's packages and none of the project's. */
async function loadRegistry(): Promise<ModelRuntime> {
	const cwd = process.cwd();
	const settingsManager = SettingsManager.create(cwd, undefined, { projectTrusted: false });
	const { modelRuntime, diagnostics, resourceLoader } = await createAgentSessionServices({ cwd, settingsManager });
	for (const { message } of diagnostics) tell("warning", message);
	for (const { path, error } of resourceLoader.getExtensions().errors) tell("warning", `${path}: ${error}`);
	return modelRuntime;
}

async function auditOf(provider: ProviderId, registry: ModelRuntime): Promise<ProviderAudit | undefined> {
	const auth = registry.getProvider(provider) && (await registry.getAuth(provider))?.auth;
	if (!auth?.apiKey) return undefined;
	await registry.refresh({ providers: [provider], allowNetwork: true, force: true });
	const models = registry.getModels(provider);
	// The key goes only where Pi itself would send it.
	const baseUrl = auth.baseUrl ?? models[0]?.baseUrl;
	if (!baseUrl) throw new Failure(EXIT.unavailable, `Pi has a key for "${provider}", but no model of it.`);
	const catalog = await fetchCatalog({ baseUrl, key: auth.apiKey }).catch((error) => {
		throw new Failure(EXIT.unavailable, errorMessage(error));
	});
	const listed = new Map(modelsOf(catalog, provider, baseUrl).map((model) => [model.id, model]));
	const known = new Set(models.map(({ id }) => id));
	const missing = [...listed.keys()].filter((id) => !known.has(id)).map((id) => `${id} is missing from Pi`);
	const found = [...models.flatMap((model) => differences(model, listed.get(model.id))), ...missing];
	return { provider, baseUrl, models: models.length, differences: found, skipped: catalog.skipped };
}

function describe({ provider, baseUrl, models, differences: found, skipped }: ProviderAudit): string {
	return [
		`${provider}: ${formatCount(models, "model")}, ${formatCount(found.length, "difference")} from ${baseUrl}`,
		...found,
		...skipped.map(({ id, fields }) => `${id} is skipped: its row has no valid ${fields.join(" or ")}`),
	].join("\n  ");
}

export async function runAudit({ json }: { json?: boolean }): Promise<void> {
	try {
		const registry = await loadRegistry();
		const audits: ProviderAudit[] = [];
		for (const provider of PROVIDER_IDS) {
			const audit = await auditOf(provider, registry);
			if (audit) audits.push(audit);
		}
		if (audits.length === 0) {
			const cause = PROVIDER_IDS.some((provider) => registry.getProvider(provider))
				? "Pi has no Mantice key. Set MANTICE_API_KEY, or use /login in Pi."
				: "Pi has no Mantice provider. Install one with: pi install npm:@pi-bellows/catalog";
			throw new Failure(EXIT.unavailable, cause);
		}
		if (json) printJson({ providers: audits });
		else print(audits.map(describe).join("\n"));
		if (audits.some((audit) => audit.differences.length > 0)) process.exitCode = EXIT.failed;
	} finally {
		// An extension may have left a timer or a socket open.
		setImmediate(() => process.stdout.write("", () => process.exit()));
	}
}
