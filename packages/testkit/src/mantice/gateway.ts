import type { IncomingHttpHeaders, IncomingMessage } from "node:http";
import { type Respond, StrictModel } from "../model/index.ts";
import { type Handler, sendJson, serve } from "../serve.ts";
import { Admin, type Upstream } from "./admin.ts";
import { gatewayError } from "./replies.ts";
import { responsesFrom } from "./responses.ts";
import { type Row, standardRows } from "./rows.ts";

export interface GatewayOptions {
	/** @default standardRows() */
	rows?: Row[];
	/** Decides each reply. An answer's `model` is the backend that served it. */
	respond?: Respond;
	/** The providers that setup can add, by id. Each lists its models under `<url>/upstream/<id>`. */
	upstreams?: Record<string, Upstream>;
}

export interface GatewayRequest {
	/** Such as `GET /v1/models`. */
	route: string;
	headers: IncomingHttpHeaders;
	body: string;
}

/** A strict mock of the Mantice gateway. */
export interface Gateway extends AsyncDisposable {
	url: string;
	/** The environment that points Pi at this gateway. */
	env: { MANTICE_API_KEY: string; MANTICE_BASE_URL: string };
	/** The catalog, until setup publishes groups. */
	rows: Row[];
	/** Checks and answers the model requests of both transports. */
	model: StrictModel;
	admin: Admin;
	/** Every request, as it came over the wire. */
	requests: GatewayRequest[];
	/** The model requests among them. */
	readonly calls: GatewayRequest[];
	/** Handlers that take the next model requests, one each. */
	faults: Handler[];
	/** Handlers that replace whole routes, such as `GET /v1/models`. */
	overrides: Record<string, Handler | undefined>;
}

const KEY = "mantice-key-for-tests";
const COMPLETIONS = "POST /v1/chat/completions";
const RESPONSES = "POST /v1/responses";

function refusalOf(request: IncomingMessage, route: string, raw: string, rows: Row[]): Handler | undefined {
	const body = JSON.parse(raw);
	const row = rows.find(({ id }) => id === body.model);
	if (!row || (row.mode ?? "chat") !== "chat") return gatewayError(400, "no_compatible_route");
	const astra = row.id === "fornace-astra" || row.owned_by === "alias:fornace-astra";
	if (astra !== (route === RESPONSES)) return gatewayError(400, "no_compatible_route", "wrong transport");
	if (request.headers["x-mantice-session-id"]?.includes(",")) return gatewayError(400, "duplicate_session_id");
	const developer = body.messages?.some(({ role }: { role: string }) => role === "developer");
	if (!astra && (developer || "store" in body || "max_completion_tokens" in body)) {
		return gatewayError(400, "invalid_request", "unsupported field or role");
	}
	const effort = astra ? body.reasoning?.effort : body.reasoning_effort;
	if (effort !== undefined && !row.thinking?.efforts?.includes(effort)) {
		return gatewayError(
			400,
			"invalid_request",
			`Unsupported parameter: ${astra ? "reasoning.effort" : "reasoning_effort"}`,
		);
	}
	return undefined;
}

export async function startGateway({
	rows = standardRows(),
	respond,
	upstreams = {},
}: GatewayOptions = {}): Promise<Gateway> {
	const resources = new AsyncDisposableStack();
	const model = new StrictModel([], respond);
	const admin = new Admin(upstreams);
	const responses = responsesFrom(`${resources.use(await serve(model.handle)).url}/chat/completions`);
	const json =
		(body: unknown): Handler =>
		(_request, response) =>
			sendJson(response, 200, body);

	function handlerOf(request: IncomingMessage, route: string, body: string): Handler {
		const holds = (key?: string) => !key || request.headers.authorization === `Bearer ${key}`;
		const unauthorized = gatewayError(401, "invalid_api_key");
		if (route === "GET /healthz") return json({ status: "ok" });
		if (request.url?.startsWith("/admin/")) return admin.handle;
		const upstream = upstreams[/^GET \/upstream\/(.+)\/models$/.exec(route)?.[1] ?? ""];
		if (upstream) return holds(upstream.key) ? json({ data: upstream.models.map((id) => ({ id })) }) : unauthorized;
		if (!holds(KEY)) return unauthorized;
		const listed = admin.routing.model_groups.length > 0 ? admin.rows : gateway.rows;
		if (route === "GET /v1/models") return json({ catalog_generated_at: 1_800_000_000, data: listed });
		if (route !== COMPLETIONS && route !== RESPONSES) return gatewayError(404, "not_found");
		const specs = listed.map(({ id, context_window }) => ({ id, contextWindow: context_window ?? 128_000 }));
		model.specs.splice(0, model.specs.length, ...specs);
		return (
			gateway.faults.shift() ??
			refusalOf(request, route, body, listed) ??
			(route === RESPONSES ? responses : model.handle)
		);
	}

	const { url } = resources.use(
		await serve((request, response, body) => {
			const route = `${request.method} ${request.url}`;
			gateway.requests.push({ route, headers: request.headers, body });
			return (gateway.overrides[route] ?? handlerOf(request, route, body))(request, response, body);
		}),
	);
	const gateway: Gateway = {
		url,
		env: { MANTICE_API_KEY: KEY, MANTICE_BASE_URL: `${url}/v1` },
		rows,
		model,
		admin,
		requests: [],
		get calls() {
			return this.requests.filter(({ route }) => route === COMPLETIONS || route === RESPONSES);
		},
		faults: [],
		overrides: {},
		[Symbol.asyncDispose]: () => resources.disposeAsync(),
	};
	return gateway;
}
