import { readFileSync } from "node:fs";
import type { IncomingMessage } from "node:http";
import { join } from "node:path";
import type { Lab } from "../lab/index.ts";
import { type Server, sendJson, serve } from "../serve.ts";

export const JEV_KEY = "mock-jev-key-for-tests";

export interface JevQuestion {
	type: string;
	instructions: string;
	criteria?: { true: string; false: string };
}

export interface JevRequest {
	path: string;
	model: string;
	state: unknown;
	questions: Record<string, JevQuestion>;
	/** The body, as it was sent. */
	raw: string;
	/** The input tokens that were billed. */
	tokens: number;
	/** The status of the reply, once it is known. */
	status?: number;
	/** Aborts when the client hangs up before the reply. */
	signal: AbortSignal;
}

/** A status with its `detail`. */
export type JevFailure = [status: number, detail: unknown];

export interface JevBehaviour {
	/** The `noul` of each answer. `undefined` leaves the answer out. */
	score(id: string, request: JevRequest): unknown;
	/** Runs before a valid request is answered, to delay or fail it. */
	intercept?(request: JevRequest): JevFailure | undefined | Promise<JevFailure | undefined>;
	/** Tokens in a request, and in its state with the longest question. */
	limits: { request: number; state: number };
}

export interface MockJev extends Server, JevBehaviour {
	requests: JevRequest[];
	/** The most requests that were open at once. */
	peak: number;
	/** Points Pi's `typesafe` provider here, so that no request of the lab can reach the real service. */
	attach(lab: Lab, options?: { key?: boolean }): void;
}

// Words are cheap; hashes, base64 and other scripts are not.
function bill(value: unknown): number {
	const runs = JSON.stringify(value).match(/[A-Za-z\d]+|\S/g) ?? [];
	const cost = (run: string) => (run >= "\x80" ? 1 : /^[A-Za-z]{2,24}$/.test(run) ? run.length / 5 : run.length * 0.7);
	return Math.ceil(runs.reduce((sum, run) => sum + cost(run), 0));
}

const isNoul = ({ type, instructions, criteria }: JevQuestion): boolean =>
	type === "noul" && !!instructions && (criteria === undefined || Object.keys(criteria).sort().join() === "false,true");

function refusalOf(incoming: IncomingMessage, request: JevRequest, { limits }: JevBehaviour): JevFailure | undefined {
	const { authorization, "content-type": contentType } = incoming.headers;
	if (incoming.method !== "POST" || !request.path.endsWith("/systemone")) return [404, "Not Found"];
	if (!authorization) return [403, "Not authenticated"];
	if (authorization !== `Bearer ${JEV_KEY}`) return [401, `Invalid credential ${authorization.slice(7)}`];
	const questions = Object.values(request.questions ?? {});
	const isValid = contentType === "application/json" && request.state && questions.length > 0;
	if (!isValid || !questions.every(isNoul)) return [422, [{ loc: ["body"], msg: "Invalid request" }]];
	if (/(?<!\\)\\ud[89a-f]/.test(request.raw)) return [422, [{ loc: ["body"], msg: "Lone surrogate" }]];
	if (!/jev-(latest|1\.\d+)$/.test(request.model)) return [400, "Unknown model"];
	const state = bill(request.state) + Math.max(...questions.map(bill));
	if (request.tokens > limits.request || state > limits.state) return [400, { error_type: "max_tokens_exceeded" }];
	return undefined;
}

/** Serves TypeSafe's System One endpoint on loopback, with its checks, limits and errors. It judges nothing. */
export async function mockJev(behaviour: Partial<JevBehaviour> = {}): Promise<MockJev> {
	let open = 0;
	const server = await serve(async (incoming, response, raw) => {
		const hangUp = new AbortController();
		response.on("close", () => response.writableEnded || hangUp.abort());
		const body = JSON.parse(raw);
		const request: JevRequest = { ...body, path: incoming.url, raw, tokens: bill(body), signal: hangUp.signal };
		jev.requests.push(request);
		jev.peak = Math.max(jev.peak, ++open);
		const failure = refusalOf(incoming, request, jev) ?? (await jev.intercept?.(request));
		open--;
		request.status = failure?.[0] ?? 200;
		if (failure) return sendJson(response, failure[0], { detail: failure[1] }, { "retry-after": "0" });
		const answers = Object.keys(request.questions)
			.map((id) => [id, { type: "noul", noul: jev.score(id, request) }] as const)
			.filter(([, { noul }]) => noul !== undefined);
		const usage = { input_tokens: request.tokens, output_tokens: answers.length };
		sendJson(response, 200, { model: request.model, answers: Object.fromEntries(answers), usage });
	});
	const jev: MockJev = {
		...server,
		score: () => 0.5,
		limits: { request: 64_000, state: 32_000 },
		...behaviour,
		requests: [],
		peak: 0,
		attach(lab, { key = true } = {}) {
			const path = join(lab.agentDir, "models.json");
			const { providers } = JSON.parse(readFileSync(path, "utf8"));
			lab.write(path, { providers: { ...providers, typesafe: { baseUrl: `${server.url}/v1` } } });
			if (key) lab.env.TYPESAFE_API_KEY = JEV_KEY;
		},
	};
	return jev;
}
