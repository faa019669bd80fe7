import { join } from "node:path";
import { alone, createLab } from "@pi-bellows/testkit";
import { startGateway } from "@pi-bellows/testkit/mantice";

/** One model for each transport. */
export const ROUTES = ["fornace-max", "fornace-astra"];

export const GROUPS = ["fornace-astra", "fornace-fast", "fornace-flash", "fornace-max", "fornace-reasoning"];
export const ALL = [...GROUPS.map((id) => `fornace/${id}`), ...[...GROUPS, "max"].map((id) => `mantice/${id}`)];

export const SHORT_WAITS = { NODE_OPTIONS: `--import=${new URL("fixtures/short-waits.mjs", import.meta.url)}` };
const PROBE = join(import.meta.dirname, "fixtures", "probe.ts");

/** A mock gateway, and a home for real Pi with the catalog pointed at it. */
export async function createRig(gatewayOptions = {}, labOptions = {}) {
	const resources = new AsyncDisposableStack();
	const gateway = resources.use(await startGateway(gatewayOptions));
	const lab = resources.use(await createLab(labOptions));
	const launch = ({ model, env, args = [], extensions = [alone("catalog")], ...rest } = {}) => ({
		...rest,
		extensions,
		args: model ? ["--model", `mantice/${model}`, ...args] : args,
		env: { ...gateway.env, ...env },
	});
	return {
		gateway,
		lab,
		run: (args, options) => lab.run(args, launch(options)),
		tui: (options) => lab.tui(launch(options)),
		rpc: (options) => lab.rpc(launch({ extensions: [alone("catalog"), PROBE], ...options })),
		/** Runs `pi --list-models`, and adds the names that it lists for our providers. */
		async list(options) {
			const exit = await lab.run(["--list-models"], launch(options));
			const names = [...exit.stdout.matchAll(/^(mantice|fornace) +(\S+)/gm)].map(
				([, provider, id]) => `${provider}/${id}`,
			);
			return { ...exit, names };
		},
		[Symbol.asyncDispose]: () => resources.disposeAsync(),
	};
}

export async function probe(pi, action, input = {}) {
	await pi.prompt(`/probe ${JSON.stringify({ action, ...input })}`);
	if (pi.errors.length > 0) throw new Error(pi.errors.join("\n"));
	return JSON.parse(pi.status("probe"));
}

export const modelsIn = async (pi, provider = "mantice") =>
	(await pi.send("get_available_models")).models.filter((model) => model.provider === provider);

export const idsIn = async (pi, provider) => (await modelsIn(pi, provider)).map(({ id }) => id);

export const routesOf = (gateway) => gateway.requests.map(({ route }) => route);
