import { join } from "node:path";
import { errorMessage, formatCount, plainText } from "@pi-bellows/extension-kit/text";
import { baseUrlOf } from "../providers.ts";
import { type Admin, adminOf, type Routing } from "./admin.ts";
import type { SetupArguments } from "./arguments.ts";
import { readSetupConfig, type SetupConfig, variableName } from "./config.ts";
import { EXIT, type ExitCode, type SetupDialog, SetupStop } from "./dialog.ts";
import { dailyFrontier, FRONTIER_URL, readFrontierFile } from "./frontier.ts";
import { interview } from "./interview.ts";
import { type Discovered, planGroups, routingOf } from "./plan.ts";
import { planText } from "./plan-text.ts";
import { guardProduction } from "./production.ts";
import { publish } from "./publish.ts";
import { isLive, probe, store, type Upstream, withKey } from "./upstreams.ts";

export interface SetupOptions extends SetupArguments {
	/** Pi's agent folder, where the pi-frontier data is cached. */
	agentDir: string;
	/** Without `config`, ask for its settings instead of stopping. */
	interview?: boolean;
	/** @default process.env */
	env?: NodeJS.ProcessEnv;
	/** Where the daily pi-frontier data comes from. */
	frontierUrl?: string;
	signal?: AbortSignal;
}

/** One run of setup. */
interface Run extends SetupOptions {
	env: NodeJS.ProcessEnv;
	dialog: SetupDialog;
	secrets: string[];
	/** The providers that stay on the gateway if the run stops now. */
	left: string[];
}

// A shorter one, such as the `none` that local servers take, would be found in ordinary words.
const MIN_SECRET_LENGTH = 6;

const conceal = (text: string, secrets: string[]): string =>
	secrets
		.filter((secret) => secret.length >= MIN_SECRET_LENGTH)
		.flatMap((secret) => [secret, JSON.stringify(secret).slice(1, -1), encodeURIComponent(secret.toWellFormed())])
		.sort((a, b) => b.length - a.length)
		.reduce((rest, secret) => rest.replaceAll(secret, "[secret]"), text);

async function configOf({ config, dialog, env, ...run }: Run): Promise<SetupConfig> {
	if (config !== undefined) return readSetupConfig(config);
	if (run.interview) return interview(dialog, env);
	throw new SetupStop(EXIT.usage, "Setup needs --config FILE, which names the gateway and its providers.");
}

async function connect({ gateway }: SetupConfig, run: Run): Promise<Admin> {
	const url = baseUrlOf(gateway.base_url).replace(/\/v1$/, "");
	const token = run.env[gateway.token_env]?.trim();
	if (!token) throw new SetupStop(EXIT.usage, `There is no admin token: set ${variableName(gateway.token_env)}.`);
	run.secrets.push(token);
	await guardProduction(url, run.allowProd, run.dialog);
	const admin = adminOf({ url, token, conceal: (text) => conceal(text, run.secrets), signal: run.signal });
	await admin.checkHealth();
	return admin;
}

async function replaceableRouting(admin: Admin, { replace }: Run): Promise<Routing> {
	const routing = await admin.routing();
	if (routing.model_groups.length === 0 || replace) return routing;
	const groups = formatCount(routing.model_groups.length, "group");
	throw new SetupStop(
		EXIT.needsReplace,
		`The gateway already has ${groups}. Add --replace to review a plan that replaces its routing.`,
	);
}

/** Stores the providers that carry no traffic, and returns the others. */
async function storeWithConsent(upstreams: Upstream[], routing: Routing, admin: Admin, run: Run): Promise<Upstream[]> {
	const live = upstreams.filter((upstream) => isLive(upstream, routing));
	const noteOn = (upstream: Upstream) => {
		if (live.includes(upstream)) return " (in use, so stored only after APPLY)";
		return routing.providers.some(({ id }) => id === upstream.id) ? " (replaces the stored one)" : "";
	};
	const lines = upstreams.map((upstream) => {
		const key = upstream.key ? `key from ${variableName(upstream.credential_env ?? "")}` : "no key";
		return `  ${upstream.id}: ${upstream.base_url}, ${key}${noteOn(upstream)}`;
	});
	const question = `Discovery needs these providers on ${admin.url}:\n${lines.join("\n")}\nTry each key on its provider, then store them on the gateway? No route changes yet.`;
	if (!(await run.dialog.confirm(question)))
		throw new SetupStop(EXIT.done, "Cancelled. Nothing was stored on the gateway.");
	const outcomes = await Promise.all(upstreams.map((upstream) => probe(upstream, admin.url, run.signal)));
	run.dialog.show(outcomes.join("\n"), "info");
	for (const upstream of upstreams.filter((candidate) => !live.includes(candidate))) {
		await store(upstream, admin);
		run.left.push(upstream.key ? `${upstream.id} (with its key)` : upstream.id);
	}
	return live;
}

async function discover(upstreams: Upstream[], admin: Admin, { dialog }: Run): Promise<Discovered[]> {
	await admin
		.post("/admin/providers/discover")
		.catch((error) =>
			dialog.show(`${errorMessage(error)} Using the models that the gateway already knows.`, "warning"),
		);
	const byProvider = Map.groupBy(await admin.discovery(), (model) => model.provider_id);
	for (const { id } of upstreams) {
		if (!byProvider.has(id)) dialog.show(`The gateway found no models at ${id}. Check its URL and key.`, "warning");
	}
	return upstreams.flatMap(({ id }) => byProvider.get(id) ?? []);
}

async function setUp(run: Run): Promise<void> {
	const { dialog, env, signal } = run;
	const config = await configOf(run);
	const given = run.frontier === undefined ? undefined : readFrontierFile(run.frontier);
	run.secrets.push(...config.providers.flatMap(({ credential_env = "" }) => env[credential_env]?.trim() ?? []));
	const admin = await connect(config, run);
	const before = await replaceableRouting(admin, run);
	const upstreams = config.providers.map((provider) => withKey(provider, env));
	const cachePath = join(run.agentDir, "pi-bellows", "frontier.json");
	const frontier =
		given ?? (await dailyFrontier({ url: run.frontierUrl ?? FRONTIER_URL, cachePath, env, signal }, dialog));

	const live = await storeWithConsent(upstreams, before, admin, run);
	const discovered = await discover(upstreams, admin, run);
	const groups = planGroups(discovered, frontier);
	if (!groups.some((group) => group.class)) {
		throw new SetupStop(
			EXIT.noGroups,
			`There is no group to publish: of ${formatCount(discovered.length, "model")} found, pi-frontier classifies none.`,
		);
	}

	const shown = await replaceableRouting(admin, run);
	dialog.show(planText(groups, admin.url, shown), "info");
	const answer = await dialog.ask(`Type APPLY to publish this plan against revision ${shown.revision.slice(0, 12)}.`);
	if (answer?.trim() !== "APPLY")
		throw new SetupStop(EXIT.done, "The answer was not APPLY, so the routing is unchanged.");
	const revision = await publish(routingOf(groups), shown, admin, signal);
	run.left.length = 0;
	dialog.show(
		`Published ${formatCount(groups.length, "group")} as revision ${revision.slice(0, 12)}. To use them, give Pi ${admin.url}/v1 and a key of that gateway: with /login, or in MANTICE_BASE_URL and MANTICE_API_KEY.`,
		"info",
	);
	for (const upstream of live) await store(upstream, admin);
}

/** Sets up a gateway's routing with the user, and returns the exit code. Every outcome is told through the dialog. */
export async function runSetup(options: SetupOptions, dialog: SetupDialog): Promise<ExitCode> {
	const safe = (text: string) => conceal(plainText(text), run.secrets);
	const run: Run = {
		...options,
		env: options.env ?? process.env,
		secrets: [],
		left: [],
		dialog: {
			show: (text, level) => dialog.show(safe(text), level),
			confirm: (question) => dialog.confirm(safe(question)),
			ask: (question) => dialog.ask(safe(question)),
		},
	};
	try {
		await setUp(run);
		return EXIT.done;
	} catch (error) {
		const code = error instanceof SetupStop ? error.code : EXIT.unavailable;
		const left = run.left.length > 0 ? `\nThese providers stay stored on the gateway: ${run.left.join(", ")}.` : "";
		run.dialog.show(errorMessage(error) + left, code !== EXIT.done ? "error" : left ? "warning" : "info");
		return code;
	}
}
