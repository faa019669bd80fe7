/** `mantice` lists a gateway's groups and aliases, and `fornace` its groups alone. */
export const PROVIDER_IDS = ["mantice", "fornace"] as const;
export type ProviderId = (typeof PROVIDER_IDS)[number];

export const isGatewayProvider = (provider: string): provider is ProviderId =>
	PROVIDER_IDS.includes(provider as ProviderId);

const DEFAULT_BASE_URL = "https://llm.fornace.net/v1";

/** The base URL that a value of `MANTICE_BASE_URL` stands for. */
export const baseUrlOf = (setting: string | undefined): string =>
	(setting?.trim() || DEFAULT_BASE_URL).replace(/(?<=[^/])\/+$/, "");

/** An http or https URL that a path can be added to, with no password in it. */
export function isBaseUrl(text: string): boolean {
	const url = URL.parse(text);
	return url !== null && /^https?:$/.test(url.protocol) && !(url.username || url.password || url.search || url.hash);
}
