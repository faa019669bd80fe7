import { Buffer } from "node:buffer";
import { errorMessage } from "@pi-bellows/extension-kit/text";

export const MAX_JSON_BYTES = 32 * 1024 * 1024;

/** A reply outside 2xx. Its body is kept out of the message, since servers echo keys. */
export class StatusError extends Error {
	readonly status: number;
	readonly body: string;

	constructor(status: number, body: string) {
		super(`it answered HTTP ${status}`);
		this.status = status;
		this.body = body;
	}
}

export const isRefusedKey = (error: unknown): error is StatusError =>
	error instanceof StatusError && [401, 403].includes(error.status);

export const isLoopback = (url: string): boolean =>
	/^(localhost|127(\.\d+){3}|\[::1\])$/.test(URL.parse(url)?.hostname ?? "");

/** Whether Pi's offline mode forbids an automatic request. A server on this machine needs no network. */
export const isOffline = (url: string, env: NodeJS.ProcessEnv): boolean =>
	/^(1|true|yes)$/i.test(env.PI_OFFLINE ?? "") && !isLoopback(url);

/** A whole body as strict UTF-8. Throws if it is larger than `maxBytes`, or unfinished when `signal` aborts. */
export async function readText(response: Response, maxBytes: number, signal: AbortSignal): Promise<string> {
	const reader = response.body?.getReader();
	if (!reader) return "";
	// Never awaited: cancelling a clone settles only once the original has been read too.
	const cancel = () => void reader.cancel().catch(() => {});
	signal.addEventListener("abort", cancel);
	try {
		const chunks: Uint8Array[] = [];
		let bytes = 0;
		for (let next = await reader.read(); !next.done; next = await reader.read()) {
			bytes += next.value.byteLength;
			if (bytes > maxBytes) throw new Error(`its reply is over the limit of ${maxBytes / 1024 ** 2} MiB`);
			chunks.push(next.value);
		}
		signal.throwIfAborted();
		return new TextDecoder("utf-8", { fatal: true }).decode(Buffer.concat(chunks));
	} finally {
		signal.removeEventListener("abort", cancel);
		cancel();
	}
}

export interface HttpRequest extends Pick<RequestInit, "method" | "redirect"> {
	timeoutMs: number;
	/** Sent as a bearer token. */
	key?: string;
	json?: unknown;
	signal?: AbortSignal;
}

/** Makes one request. What it throws says why it failed, as a clause that starts with "it" or "its". */
export async function requestText(
	url: string,
	{ timeoutMs, key, json, signal, ...init }: HttpRequest,
): Promise<string> {
	// fetch would quote the key in its own complaint.
	if (key && !/^[ -~]+$/.test(key)) throw new Error("its key holds a character that cannot be sent in a header");
	const timeout = AbortSignal.timeout(timeoutMs);
	const either = AbortSignal.any(signal ? [signal, timeout] : [timeout]);
	const headers = {
		...(key && { authorization: `Bearer ${key}` }),
		...(json !== undefined && { "content-type": "application/json" }),
	};
	try {
		const response = await fetch(url, { ...init, headers, body: JSON.stringify(json), signal: either });
		const text = readText(response, MAX_JSON_BYTES, either);
		if (!response.ok) throw new StatusError(response.status, await text.catch(() => ""));
		return await text;
	} catch (error) {
		if (timeout.aborted) throw new Error(`it did not answer within ${timeoutMs / 1000} s`);
		if (error instanceof TypeError)
			throw new Error(`it could not be read (${errorMessage(error.cause ?? error) || error.message})`);
		throw error;
	}
}

export async function requestJson(url: string, request: HttpRequest): Promise<unknown> {
	const text = await requestText(url, request);
	try {
		return JSON.parse(text);
	} catch {
		throw new Error("its reply is not JSON");
	}
}
