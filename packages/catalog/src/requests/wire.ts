import { readText } from "../http.ts";
import type { Attempt } from "./admission.ts";
import { SESSION_HEADER, sessionHeaderOf } from "./session.ts";

const MAX_ERROR_BYTES = 64 * 1024;
const ERROR_READ_MS = 1000;

export interface Wire {
	fetch: typeof fetch;
	/** The HTTP requests since this was last called. */
	takeAttempts(): Attempt[];
}

/** A `fetch` for one model request. Each later call sends the bytes and headers of the first. */
export function createWire(sessionId: string | undefined, send: typeof fetch = fetch): Wire {
	const attempts: Attempt[] = [];
	let first: RequestInit | undefined;
	return {
		takeAttempts: () => attempts.splice(0),
		async fetch(url, init) {
			if (!first) {
				const headers = new Headers(init?.headers);
				if (sessionId) headers.set(SESSION_HEADER, sessionHeaderOf(sessionId));
				else headers.delete(SESSION_HEADER);
				first = { headers, body: init?.body };
			}
			const attempt: Attempt = {};
			attempts.push(attempt);
			const response = await send(url, { ...init, ...first });
			attempt.response = response;
			if (!response.ok) {
				const deadline = AbortSignal.timeout(ERROR_READ_MS);
				attempt.body = await readText(response.clone(), MAX_ERROR_BYTES, deadline).catch(() => undefined);
			}
			return response;
		},
	};
}
