import { writeSync } from "node:fs";
import type { ApiKeyCredential } from "@earendil-works/pi-ai";
import { plainText } from "@pi-bellows/extension-kit/text";
import { baseUrlOf, type ProviderId } from "../providers.ts";
import type { RequestSession } from "../requests/session.ts";
import type { GatewayClient } from "./client.ts";

export interface GatewaySession extends RequestSession {
	warnOnce(message: string): void;
	/** The models or the login changed, and Pi has yet to take that up for these providers. */
	changed(behind: readonly ProviderId[]): void;
}

/** What both providers share. It is made as Pi loads, before there is a session. */
export class Gateway {
	readonly #lifetime = new AbortController();
	/** Aborts when the session ends. */
	readonly signal: AbortSignal = this.#lifetime.signal;
	/** Absent until there is a key or a stored list, so that a Pi without Mantice loads none of its code. */
	client: GatewayClient | undefined;
	/** What `/login` stored for `mantice`. */
	login: Pick<ApiKeyCredential, "key" | "env"> | undefined;
	/** The base URLs that models.json sets. */
	readonly overrides: Partial<Record<ProviderId, string>> = {};
	session: GatewaySession | undefined;
	readonly #untold = new Set<string>();
	// `--list-models`, and a `--model` that is not found, end Pi before any session starts.
	readonly #tellAtExit = () => {
		for (const message of this.#untold) writeSync(2, `${plainText(message)}\n`);
	};

	async loadClient(): Promise<GatewayClient> {
		if (this.client) return this.client;
		const { GatewayClient } = await import("./client.ts");
		this.client ??= new GatewayClient(this);
		return this.client;
	}

	/** The key of `mantice`, which fetches the catalog of both providers. */
	get key(): string | undefined {
		return this.login?.key || process.env.MANTICE_API_KEY || undefined;
	}

	baseUrl(provider: ProviderId): string {
		const configured = process.env.MANTICE_BASE_URL?.trim() || this.login?.env?.MANTICE_BASE_URL;
		return baseUrlOf(this.overrides[provider] ?? this.overrides.mantice ?? configured);
	}

	warn(message: string): void {
		if (this.signal.aborted) return;
		if (this.session) this.session.warnOnce(message);
		else if (this.#untold.add(message).size === 1) process.off("exit", this.#tellAtExit).once("exit", this.#tellAtExit);
	}

	attach(session: GatewaySession): void {
		this.session = session;
		process.off("exit", this.#tellAtExit);
		for (const message of this.#untold) session.warnOnce(message);
		this.#untold.clear();
	}

	close(): void {
		this.#lifetime.abort();
		process.off("exit", this.#tellAtExit);
	}
}
