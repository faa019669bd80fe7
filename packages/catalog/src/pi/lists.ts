import type { ModelsStoreEntry, RefreshModelsContext } from "@earendil-works/pi-ai";
import { errorMessage } from "@pi-bellows/extension-kit/text";
import * as z from "zod/mini";
import { type GatewayModel, modelsOf } from "../catalog/entries.ts";
import { fetchCatalog, type GatewayAccess } from "../catalog/fetch.ts";
import { type Catalog, readCatalog, UnsafeCatalogError, warningsOf } from "../catalog/read.ts";
import type { ProviderId } from "../providers.ts";

/** For this long, a request's outcome answers for the same request. Pi asks for each provider, and often at start. */
const FRESH_MS = 5000;
const GATEWAYS_KEPT = 4;

// Rows are stored rather than Pi's entries, so that a stored list passes the same checks as a fetched one.
const storedSchema = z.object({
	version: z.literal(1),
	/** The newest first. */
	gateways: z.array(z.object({ baseUrl: z.string(), rows: z.unknown() })),
});
type StoredGateways = z.infer<typeof storedSchema>["gateways"];

const gatewaysIn = (entry: unknown): StoredGateways => z.safeParse(storedSchema, entry).data?.gateways ?? [];

interface Request {
	key: string;
	done: Promise<void>;
	endedAt?: number;
}

/** The last good catalog of each gateway, by base URL. */
export class CatalogLists {
	/** Grows whenever a fetch changes a catalog. */
	changes = 0;
	#stored: StoredGateways = [];
	/** `undefined` marks a gateway that has none, whatever is stored. */
	readonly #catalogs = new Map<string, Catalog | undefined>();
	readonly #requests = new Map<string, Request>();
	readonly #unsaved = new Set<string>();
	readonly #warn: (message: string) => void;
	readonly #signal: AbortSignal;

	constructor(warn: (message: string) => void, signal: AbortSignal) {
		this.#warn = warn;
		this.#signal = signal;
	}

	/** Takes our entry of Pi's model store. */
	restore(entry: unknown): void {
		this.#stored = gatewaysIn(entry);
	}

	get(baseUrl: string): Catalog | undefined {
		const stored = this.#catalogs.has(baseUrl) ? undefined : this.#stored.find((item) => item.baseUrl === baseUrl);
		try {
			if (stored) this.#catalogs.set(baseUrl, readCatalog({ data: stored.rows }));
		} catch {
			this.#catalogs.set(baseUrl, undefined);
		}
		return this.#catalogs.get(baseUrl);
	}

	wasAsked(baseUrl: string): boolean {
		return this.#requests.has(baseUrl);
	}

	/** Fetches a gateway's catalog, unless that is under way or was just done. A failure is also told to the user. */
	refresh(access: GatewayAccess, force = false): Promise<void> {
		const last = this.#requests.get(access.baseUrl);
		const isFresh = last?.endedAt === undefined || (!force && Date.now() - last.endedAt < FRESH_MS);
		if (last?.key === access.key && isFresh) return last.done;
		const request: Request = {
			key: access.key,
			done: this.#fetch(access).finally(() => {
				request.endedAt = Date.now();
			}),
		};
		this.#requests.set(access.baseUrl, request);
		return request.done;
	}

	async #fetch(access: GatewayAccess): Promise<void> {
		try {
			const catalog = await fetchCatalog(access, this.#signal);
			this.#replace(access.baseUrl, catalog);
			for (const warning of warningsOf(catalog)) this.#warn(warning);
		} catch (error) {
			if (error instanceof UnsafeCatalogError) this.#replace(access.baseUrl, undefined);
			this.#warn(errorMessage(error) + (this.get(access.baseUrl) ? " Its last good list stays in use." : ""));
			throw error;
		}
	}

	#replace(baseUrl: string, catalog: Catalog | undefined): void {
		if (JSON.stringify(catalog?.rows) === JSON.stringify(this.get(baseUrl)?.rows)) return;
		this.#catalogs.set(baseUrl, catalog);
		this.#unsaved.add(baseUrl);
		this.changes++;
	}

	/** Writes what has changed to Pi's model store, beside the lists of other gateways. */
	async save({ publish, stored }: RefreshModelsContext): Promise<void> {
		if (this.#unsaved.size === 0) return;
		const changes = this.changes;
		const changed = [...this.#unsaved].map((baseUrl) => ({ baseUrl, rows: this.get(baseUrl)?.rows }));
		const others = gatewaysIn(stored).filter(({ baseUrl }) => !this.#unsaved.has(baseUrl));
		const gateways = [...changed.filter(({ rows }) => rows), ...others].slice(0, GATEWAYS_KEPT);
		const persist: ModelsStoreEntry & z.infer<typeof storedSchema> = {
			models: [],
			checkedAt: Date.now(),
			version: 1,
			gateways,
		};
		// A write that was cancelled or failed is tried again at the next refresh.
		const saved = await publish({ persist }).catch(() => false);
		if (saved && changes === this.changes) this.#unsaved.clear();
	}
}

/** The models of every gateway in our entry of Pi's model store, the newest gateway first. */
export function storedModels(entry: unknown, provider: ProviderId): GatewayModel[] {
	const lists = new CatalogLists(() => {}, AbortSignal.abort());
	lists.restore(entry);
	return gatewaysIn(entry).flatMap(({ baseUrl }) => {
		const catalog = lists.get(baseUrl);
		return catalog ? modelsOf(catalog, provider, baseUrl) : [];
	});
}
