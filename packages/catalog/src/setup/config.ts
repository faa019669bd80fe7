import { existsSync } from "node:fs";
import { configFile } from "@pi-bellows/extension-kit/config";
import * as z from "zod/mini";
import { isBaseUrl } from "../providers.ts";
import { EXIT, SetupStop } from "./dialog.ts";

export const DEFAULT_GATEWAY_URL = "http://127.0.0.1:8080";
export const DEFAULT_TOKEN_VARIABLE = "ADMIN_TOKEN";

export const urlField = z.string().check(z.refine(isBaseUrl, "must be an http or https URL with no password or query"));
export const variableField = z
	.string()
	.check(z.regex(/^[A-Za-z_]\w*$/, "must be the name of an environment variable, not its value"));
export const idField = z
	.string()
	.check(z.regex(/^[\w.-]{1,64}$/, "must be 1 to 64 letters, digits, dots, dashes or underscores"));

const provider = z.strictObject({
	id: idField.check(z.describe("The provider's id on the gateway.")),
	name: z.optional(z.string()).check(z.describe("Its display name. By default, its id.")),
	kind: z._default(z.string(), "openai").check(z.describe("The kind of provider, as the gateway names it.")),
	protocol: z._default(z.string(), "openai").check(z.describe("The protocol that the gateway speaks to it.")),
	base_url: urlField.check(z.describe("Its base URL, as the gateway reaches it.")),
	auth_kind: z._default(z.string(), "bearer").check(z.describe("bearer, or none for a provider that needs no key.")),
	credential_env: z.optional(variableField).check(z.describe("The environment variable that holds its key.")),
});
export type ProviderConfig = z.infer<typeof provider>;

const gateway = z.strictObject({
	base_url: z._default(urlField, DEFAULT_GATEWAY_URL).check(z.describe("The gateway's address, without /v1.")),
	token_env: z
		._default(variableField, DEFAULT_TOKEN_VARIABLE)
		.check(z.describe("The environment variable that holds its admin token.")),
});

export const setupConfigSchema = z.strictObject({
	$schema: z.optional(z.string()),
	gateway: z.prefault(gateway, {}).check(z.describe("The gateway to set up.")),
	providers: z.array(provider).check(
		z.minLength(1),
		z.refine(
			(providers) => new Set(providers.map(({ id }) => id)).size === providers.length,
			"each needs an id of its own",
		),
		z.describe("The providers whose models the gateway will route to."),
	),
});
export type SetupConfig = z.infer<typeof setupConfigSchema>;

export function readSetupConfig(path: string): SetupConfig {
	if (!existsSync(path)) throw new SetupStop(EXIT.usage, `${path}: there is no such file.`);
	const result = configFile(path, setupConfigSchema).read();
	if (result.error !== undefined) throw new SetupStop(EXIT.usage, result.error);
	return result.value;
}

/** A variable's name, unless it looks like a key that was put in its place. */
export const variableName = (name: string): string =>
	/^[A-Z_][A-Z\d_]*$/.test(name) ? name : "the variable that you named";
