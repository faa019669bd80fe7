import { Buffer } from "node:buffer";
import { randomInt } from "node:crypto";
import * as z from "zod/mini";

const MAX_PROOF_BYTES = 4096;
const MAX_RETRY_AFTER_MS = 60 * 60 * 1000;
const MIN_WAIT_MS = 30_000;
const MAX_WAIT_MS = 60_000;
const HTTP_DATE = /^[A-Z][a-z]{2}, \d\d [A-Z][a-z]{2} \d{4} \d\d:\d\d:\d\d GMT$/;

const proofSchema = z.object({
	error: z.object({
		type: z.literal("gateway_error"),
		code: z.enum([
			"request_capacity_unavailable",
			"upload_authentication_unavailable",
			"gateway_draining",
			"gateway_quiescing",
			"worker_pool_unavailable",
			"worker_capacity_unavailable",
		]),
		details: z.object({ retryable: z.literal(true), upstream_started: z.literal(false) }),
	}),
});

/** The outcome of one HTTP request. One that threw has no response. */
export interface Attempt {
	response?: Pick<Response, "status" | "redirected" | "headers">;
	/** The body of a failure, if it came whole and in time. */
	body?: string;
}

/** The gateway's proof that no work on a request ever started. */
export interface Refusal {
	code: string;
	retryAfterMs: number;
}

function retryAfterOf(header: string | null): number {
	if (header === null) return 0;
	if (/^\d+$/.test(header)) return Number(header) * 1000;
	return HTTP_DATE.test(header) ? Math.max(0, Date.parse(header) - Date.now()) : Number.NaN;
}

function refusalOf({ response, body }: Attempt): Refusal | undefined {
	if (response?.status !== 503 || response.redirected) return undefined;
	const { headers } = response;
	if (headers.get("x-mantice-admission") !== "not-started-v1") return undefined;
	if (/\bfalse\b/i.test(headers.get("x-should-retry") ?? "")) return undefined;
	if (body === undefined || Buffer.byteLength(body) > MAX_PROOF_BYTES) return undefined;
	const retryAfterMs = retryAfterOf(headers.get("retry-after"));
	try {
		const { code } = z.parse(proofSchema, JSON.parse(body)).error;
		return retryAfterMs <= MAX_RETRY_AFTER_MS ? { code, retryAfterMs } : undefined;
	} catch {
		return undefined;
	}
}

/** How long to wait before the same request is sent again, if every attempt proves that to be safe. */
export function admissionWait(attempts: Attempt[]): { code: string; milliseconds: number } | undefined {
	const refusals = attempts.flatMap((attempt) => refusalOf(attempt) ?? []);
	const last = refusals.at(-1);
	if (!last || refusals.length < attempts.length) return undefined;
	const jittered = randomInt(MIN_WAIT_MS, MAX_WAIT_MS + 1);
	return { code: last.code, milliseconds: Math.max(jittered, ...refusals.map((refusal) => refusal.retryAfterMs)) };
}
