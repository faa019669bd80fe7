import { hash } from "node:crypto";
import { type Handler, sendJson } from "../serve.ts";
import { gatewayError } from "./replies.ts";
import type { Row } from "./rows.ts";

/** A model provider behind the gateway. Without a key it accepts anyone. */
export interface Upstream {
	key?: string;
	models: string[];
}

interface Card {
	limits: { max_input_tokens?: number; max_output_tokens?: number };
	capabilities: { vision: boolean; reasoning: boolean };
}

export interface Routing {
	providers: { id: string; base_url?: string; credential?: { api_key?: string } }[];
	deployments: { id: string; provider_id: string; model_group: string; params: { model_card?: Card } }[];
	model_groups: { name: string; mode: string; public: boolean }[];
	aliases: Record<string, string>;
	fallbacks: Record<string, string[]>;
}

const PROVIDER_FIELDS = "id name kind protocol base_url auth_kind credential timeout_ms enabled".split(" ");
const DEPLOYMENT_FIELDS =
	"id provider_id model_group upstream_model priority weight enabled input_cost_per_token output_cost_per_token params".split(
		" ",
	);
const GROUP_FIELDS = "name mode enabled public auto_optimize".split(" ");

const missingField = (items: object[], fields: string[]): string | undefined =>
	fields.find((field) => items.some((item) => (item as Record<string, unknown>)[field] == null));

function routingFault({ providers, deployments, model_groups, aliases, fallbacks }: Routing): string | undefined {
	const missing = missingField(deployments, DEPLOYMENT_FIELDS) ?? missingField(model_groups, GROUP_FIELDS);
	if (missing) return `missing field ${missing}`;
	const groups = new Set(model_groups.map(({ name }) => name));
	if (groups.size < model_groups.length) return "two groups share a name";
	if (new Set(deployments.map(({ id }) => id)).size < deployments.length) return "two deployments share an id";
	if ([...groups].some((name) => !/^[\w.-]{1,120}$/.test(name))) return "invalid group name";
	if (Object.keys(aliases).some((alias) => groups.has(alias))) return "an alias shares a group's name";
	const named = [
		...deployments.map((item) => item.model_group),
		...Object.values(aliases),
		...Object.entries(fallbacks).flat(2),
	];
	if (named.some((name) => !groups.has(name))) return "unknown group";
	if (deployments.some((item) => !providers.some(({ id }) => id === item.provider_id))) return "unknown provider";
	return undefined;
}

/** The gateway's admin API. */
export class Admin {
	readonly token = "admin-token-for-tests";
	routing: Routing = { providers: [], deployments: [], model_groups: [], aliases: {}, fallbacks: {} };
	/** By provider id. */
	readonly upstreams: Record<string, Upstream>;
	#discovered: { provider_id: string; model_id: string }[] = [];

	constructor(upstreams: Record<string, Upstream>) {
		this.upstreams = upstreams;
	}

	get revision(): string {
		return hash("sha256", JSON.stringify(this.routing));
	}

	/** The catalog that this routing gives. */
	get rows(): Row[] {
		const { model_groups, deployments, aliases } = this.routing;
		return model_groups
			.filter((group) => group.public)
			.flatMap(({ name, mode }) => {
				const cards = deployments.flatMap((item) => (item.model_group === name && item.params.model_card) || []);
				const ceiling = (limit: keyof Card["limits"]) =>
					Math.max(0, ...cards.map((card) => card.limits[limit] ?? 0)) || null;
				const row = {
					mode,
					context_window: ceiling("max_input_tokens"),
					max_output_tokens: ceiling("max_output_tokens"),
					input_modalities: cards.some((card) => card.capabilities.vision) ? ["text", "image"] : ["text"],
				};
				const names = Object.keys(aliases).filter((alias) => aliases[alias] === name);
				return [
					{ ...row, id: name, owned_by: "routing" },
					...names.map((id) => ({ ...row, id, owned_by: `alias:${name}` })),
				];
			});
	}

	#answer(route: string, body: string): object | Handler {
		switch (route) {
			case "GET /admin/routing":
				return { revision: this.revision, ...this.routing };
			case "POST /admin/providers": {
				const provider = JSON.parse(body);
				const missing = missingField([provider], PROVIDER_FIELDS);
				if (missing) return gatewayError(400, "invalid_provider", `missing field ${missing}`);
				const index = this.routing.providers.findIndex(({ id }) => id === provider.id);
				this.routing.providers[index < 0 ? this.routing.providers.length : index] = provider;
				return {};
			}
			case "POST /admin/providers/discover":
				this.#discovered = this.routing.providers.flatMap(({ id, credential }) => {
					const upstream = this.upstreams[id];
					const models = upstream && upstream.key === credential?.api_key ? upstream.models : [];
					return models.map((model_id) => ({ provider_id: id, model_id }));
				});
				return {};
			case "GET /admin/discovery":
				return { data: this.#discovered };
			case "POST /admin/routing/reset": {
				const { if_revision, ...routing } = JSON.parse(body);
				if (if_revision !== this.revision) return gatewayError(409, "stale_revision");
				const fault = routingFault(routing);
				if (fault) return gatewayError(400, "invalid_routing", fault);
				this.routing = routing;
				return {};
			}
			default:
				return gatewayError(404, "not_found");
		}
	}

	readonly handle: Handler = (request, response, body) => {
		const allowed = request.headers.authorization === `Bearer ${this.token}`;
		const answer = allowed ? this.#answer(`${request.method} ${request.url}`, body) : gatewayError(401, "unauthorized");
		return typeof answer === "function" ? answer(request, response, body) : sendJson(response, 200, answer);
	};
}
