import type { ExtensionCommandContext } from "@earendil-works/pi-coding-agent";
import { completeSubcommand, errorMessage, formatCount, formatTokens, parseTokens } from "@pi-bellows/extension-kit";
import { agentSettings, modelOverride } from "./config.ts";
import type { Crew } from "./crew.ts";
import { discover } from "./definitions/discover.ts";
import { MODEL_CLASSES, modelName, resolveModel } from "./definitions/model-choice.ts";
import type { Definition } from "./definitions/roles.ts";
import { listing } from "./report.ts";
import { brief } from "./worker.ts";

const MAX_DEPTH = 3;
const MAX_TRANCHE = 10_000_000;

const SUBCOMMANDS = {
	model: "Choose a role's model: [role] [class | provider/id | reset]",
	approve: "Review and trust one of the project's definitions: <name>",
	stop: "Interrupt one worker, or all: [handle]",
	resume: "Let paused workers go on",
};

type Run = (
	crew: Crew,
	ctx: ExtensionCommandContext,
	words: string[],
) => string | undefined | Promise<string | undefined>;

function roleLine(
	{ host }: Crew,
	ctx: ExtensionCommandContext,
	{ name, description, model, scope }: Definition,
): string {
	const choice = modelOverride(host.agentDir, name) ?? model;
	let runsOn: string;
	try {
		runsOn = modelName(resolveModel(host, ctx, choice));
	} catch {
		runsOn = "unavailable";
	}
	const via = choice && choice !== runsOn ? `${choice} → ` : "";
	return `- ${name} (${scope === "packaged" ? "" : `${scope}, `}${via}${runsOn}): ${brief(description, 120)}`;
}

const overview: Run = (crew, ctx) => {
	const { project, faults } = discover(crew.host.agentDir, ctx.cwd);
	const unapproved = [...project.values()].filter((definition) => !crew.library.isApproved(definition));
	return [
		"Agents (/agents model changes a role's model):",
		...crew.library.usable(ctx.cwd).map((definition) => roleLine(crew, ctx, definition)),
		...unapproved.map(({ name }) => `- ${name} (project): not approved; /agents approve ${name}`),
		...faults.map(({ message }) => `Skipped ${message}`),
		...(crew.roster.workers.size > 0 ? ["Workers:", listing(crew.roster)] : []),
	].join("\n");
};

const chooseModel: Run = async ({ host, library }, ctx, words) => {
	const roles = library.usable(ctx.cwd).map(({ name }) => name);
	const role = words[0] ?? (await ctx.ui.select("Which role?", roles));
	if (role && !roles.includes(role)) throw new Error(`There is no agent "${role}". There are: ${roles.join(", ")}.`);
	const models =
		ctx.scopedModels.length > 0 ? ctx.scopedModels.map(({ model }) => model) : ctx.modelRegistry.getAvailable();
	const choices = ["reset", "default", ...MODEL_CLASSES, ...models.map(modelName)];
	const choice = role && (words[1] ?? (await ctx.ui.select(`Which model for ${role}?`, choices)));
	if (!role || !choice) return ctx.hasUI ? undefined : "Usage: /agents model <role> <class | provider/id | reset>";
	const model = choice === "reset" ? undefined : resolveModel(host, ctx, choice);
	agentSettings(host.agentDir).update((json) => {
		const { [role]: before, ...others } = (json.agents ?? {}) as Record<string, string | object>;
		const { model: _, ...kept } = (typeof before === "object" ? before : {}) as { model?: string };
		const entry = model ? { ...kept, model: choice } : kept;
		json.agents = Object.keys(entry).length > 0 ? { ...others, [role]: entry } : others;
	});
	return model ? `${role} now runs on ${modelName(model)}.` : `${role} now follows its definition.`;
};

const approve: Run = async ({ host, library }, ctx, [name = ""]) => {
	const { project } = discover(host.agentDir, ctx.cwd);
	const definition = project.get(name);
	if (!definition)
		throw new Error(`Name one of the project's agents: ${[...project.keys()].join(", ") || "it has none"}.`);
	// Typing the command is consent enough where Pi cannot ask.
	if (!ctx.hasUI) library.approve(definition);
	else if (!(await library.review(definition, ctx))) return undefined;
	return `Approved ${definition.path}, until it changes.`;
};

const stop: Run = async ({ roster, pool }, _ctx, [handle]) => {
	if (handle && !roster.workers.has(handle)) throw new Error(`There is no worker "${handle}".`);
	const workers = [...roster.open].filter((worker) => !worker.ended && (!handle || worker.spec.handle === handle));
	await Promise.all(workers.map((worker) => pool.interrupt(worker, "the user stopped it")));
	return `Stopped ${formatCount(workers.length, "worker")}.`;
};

const resume: Run = (crew) => {
	const { length } = crew.resumable;
	crew.resume();
	const heldByGoal = [...crew.roster.open].some((worker) => worker.status === "paused" && worker.progress.goalId);
	return `Resumed ${formatCount(length, "worker")}.${heldByGoal ? " Those of the goal go on with /goal resume." : ""}`;
};

const agents: Run = (crew, ctx, [subcommand = "list", ...rest]) => {
	const run = new Map(Object.entries({ list: overview, model: chooseModel, approve, stop, resume })).get(subcommand);
	if (!run) throw new Error(`Usage: /agents [${Object.keys(SUBCOMMANDS).join(" | ")}]`);
	return run(crew, ctx, rest);
};

const policy: Run = async ({ roster }, ctx, words) => {
	const describe = ({ depth, tranche } = roster.policy) =>
		`depth ${depth}, and a tranche of ${formatTokens(tranche)} tokens`;
	if (words.length === 0) return `Workers have ${describe()}. Change them with /subagent-policy <depth> <tokens>.`;
	const [depth = 0, tranche = 0] = words.map(parseTokens);
	if (words.length !== 2 || depth < 1 || depth > MAX_DEPTH || tranche < 1 || tranche > MAX_TRANCHE) {
		throw new Error(`Usage: /subagent-policy <depth, 1 to ${MAX_DEPTH}> <tokens, 1 to ${formatTokens(MAX_TRANCHE)}>`);
	}
	if (!ctx.isIdle()) throw new Error("Wait for the current run to end first.");
	const next = `New workers get ${describe({ ...roster.policy, depth, tranche })}.`;
	if (ctx.hasUI && !(await ctx.ui.confirm("Change the workers' limits?", next))) return undefined;
	roster.setPolicy({ depth, tranche });
	return next;
};

export function addWorkerCommands(crew: Crew): void {
	const { host } = crew;
	const handler = (run: Run) => async (text: string, ctx: ExtensionCommandContext) => {
		try {
			const answer = await run(crew, ctx, text.split(/\s+/).filter(Boolean));
			if (answer) host.notify(answer);
		} catch (error) {
			host.notify(errorMessage(error), "error");
		}
	};
	host.addCommand("agents", {
		description: "Show agents and workers; choose models, approve, stop or resume",
		getArgumentCompletions: (prefix) => completeSubcommand(SUBCOMMANDS, prefix),
		handler: handler(agents),
	});
	host.addCommand("subagent-policy", {
		description: "Show or set how deep workers may delegate, and their token tranche",
		handler: handler(policy),
	});
}
