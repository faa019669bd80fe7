import { errorMessage } from "@pi-bellows/extension-kit/text";
import { isRefusedKey, requestJson } from "../http.ts";
import { isBaseUrl } from "../providers.ts";
import { type Catalog, readCatalog, UnsafeCatalogError } from "./read.ts";

const TIMEOUT_MS = 15_000;

export interface GatewayAccess {
	baseUrl: string;
	key: string;
}

/** Fetches and checks a gateway's catalog, with no retry. What it throws is fit to show to the user. */
export async function fetchCatalog({ baseUrl, key }: GatewayAccess, signal?: AbortSignal): Promise<Catalog> {
	if (!isBaseUrl(baseUrl)) throw new Error("MANTICE_BASE_URL must be an http or https URL with no password or query.");
	const url = `${baseUrl}/models`;
	try {
		return readCatalog(await requestJson(url, { key: key.trim(), timeoutMs: TIMEOUT_MS, signal }));
	} catch (error) {
		if (error instanceof UnsafeCatalogError) {
			throw new UnsafeCatalogError(
				`Mantice registered no models from ${url}: ${error.message}. Correct that row on the gateway.`,
			);
		}
		if (isRefusedKey(error)) {
			throw new Error(
				`Mantice refused the API key (HTTP ${error.status} from ${url}). Check MANTICE_API_KEY, or use /login.`,
			);
		}
		throw new Error(`Could not get the Mantice catalog from ${url}: ${errorMessage(error)}.`);
	}
}
