import { type Handler, sendJson } from "../serve.ts";

/** An error in the gateway's own form. */
export const gatewayError =
	(status: number, code: string, message = code, details?: object, headers?: object): Handler =>
	(_request, response) =>
		sendJson(response, status, { type: "error", error: { type: "gateway_error", code, message, details } }, headers);

/** The gateway's proof that it never started on a request. */
export const notAdmitted = (code = "gateway_draining", headers: object = {}): Handler =>
	gatewayError(
		503,
		code,
		"Try again later",
		{ retryable: true, upstream_started: false },
		{
			"x-mantice-admission": "not-started-v1",
			...(/^(gateway|worker)_/.test(code) && { "retry-after": "1" }),
			...headers,
		},
	);

export const rawReply =
	(status: number, body: string | Uint8Array, headers: Record<string, string> = {}): Handler =>
	(_request, response) =>
		void response.writeHead(status, headers).end(body);

/** Accepts a request and never answers. */
export const hang: Handler = () => {};
