import { existsSync, readFileSync } from "node:fs";
import { join, matchesGlob, resolve } from "node:path";
import {
	type Args,
	DefaultPackageManager,
	type ExtensionAPI,
	type ExtensionContext,
	getPackageDir,
	parseArgs,
	SettingsManager,
} from "@earendil-works/pi-coding-agent";
import { RECALL_TOOL } from "@pi-bellows/compaction-core";
import type { WorkerSpec } from "@pi-bellows/contracts";
import type { Host } from "@pi-bellows/extension-kit";

// Pi leaves these off by default, and they can do nothing that `read` cannot.
const SEARCH_TOOLS = ["grep", "find", "ls"];

const repeat = (flag: string, values: readonly (string | undefined)[] = []): string[] =>
	values.flatMap((value) => (value === undefined ? [] : [flag, existsSync(value) ? resolve(value) : value]));

const list = (flag: string, names: readonly string[] = []): string[] => (names.length ? [flag, names.join(",")] : []);

/** Pi's own script: the `pi` on the path may be another version, or on Windows a shim that needs a shell. */
function entryScript(): string[] {
	const { bin } = JSON.parse(readFileSync(join(getPackageDir(), "package.json"), "utf8"));
	const script = join(getPackageDir(), Object.values<string>(bin ?? {})[0] ?? "cli.js");
	// The single-file build has none, and is its own executable.
	return existsSync(script) ? [script] : [];
}

function inheritedFlags(parent: Args): string[] {
	const switches = {
		"--no-extensions": parent.noExtensions,
		"--no-mcp": parent.noMcp,
		"--no-skills": parent.noSkills,
		"--no-context-files": parent.noContextFiles,
		"--offline": parent.offline,
	};
	return [
		...Object.entries(switches).flatMap(([flag, on]) => (on ? [flag] : [])),
		...repeat("-e", parent.extensions),
		...repeat("--skill", parent.skills),
		...repeat("--system-prompt", [parent.systemPrompt]),
		...repeat("--append-system-prompt", parent.appendSystemPrompt),
		// These are the flags of extensions, but for one that Pi takes before it parses the rest.
		...[...parent.unknownFlags]
			.filter(([name]) => name !== "agent-dir")
			.map(([name, value]) => (value === true ? `--${name}` : `--${name}=${value}`)),
	];
}

/** A worker gets no tool that its parent lacks. */
function toolFlags(pi: ExtensionAPI, parent: Args, wanted: string[] | undefined): string[] {
	const active = pi.getActiveTools();
	const all = pi.getAllTools();
	const allowed = (name: string) => active.includes(name) || (SEARCH_TOOLS.includes(name) && active.includes("read"));
	if (wanted) {
		const names = all.map(({ name }) => name).filter(allowed);
		const chosen = names.filter((name) => name === RECALL_TOOL || wanted.some((pattern) => matchesGlob(name, pattern)));
		return chosen.length > 0 ? list("--tools", chosen) : ["--no-tools"];
	}
	const off = all
		.filter(({ name, exposure }) => exposure === "direct" && !active.includes(name))
		.map(({ name }) => name);
	return [...list("--tools", parent.tools), ...list("--exclude-tools", [...off, ...(parent.excludeTools ?? [])])];
}

/** RPC mode cannot ask about trust. The parent's decision covers its own folder, and its extensions follow it elsewhere. */
async function projectFlags({ agentDir }: Host, ctx: ExtensionContext, parent: Args, cwd: string): Promise<string[]> {
	if (!ctx.isProjectTrusted()) return ["--no-approve"];
	if (cwd === ctx.cwd) return ["--approve"];
	if (parent.noExtensions) return [];
	const settingsManager = SettingsManager.create(ctx.cwd, agentDir, { projectTrusted: true });
	const packages = new DefaultPackageManager({ cwd: ctx.cwd, agentDir, settingsManager });
	const { extensions } = await packages.resolve(async () => "skip");
	return extensions.flatMap(({ path, enabled, metadata }) =>
		enabled && metadata.scope === "project" ? ["-e", path] : [],
	);
}

/** The arguments that start a worker like its parent. */
export async function workerArguments(
	host: Host,
	ctx: ExtensionContext,
	spec: WorkerSpec,
	sessionFile: string,
): Promise<string[]> {
	// A program that embeds Pi has arguments of its own, and may have loaded this extension from anywhere.
	const embedded = process.env.PI_CODING_AGENT !== "true";
	const parent = parseArgs(embedded ? [] : process.argv.slice(2));
	const ownPath = host.pi.getAllTools().find(({ name }) => name === "agent_control")?.sourceInfo.path;
	const sameKey = parent.apiKey && parent.apiKey === (await ctx.modelRegistry.getApiKeyForProvider(spec.provider));
	return [
		...entryScript(),
		...["--mode", "rpc", "--session", sessionFile, "--provider", spec.provider, "--model", spec.model],
		...(spec.thinking ? ["--thinking", spec.thinking] : []),
		...(sameKey ? ["--api-key", String(parent.apiKey)] : []),
		...inheritedFlags(parent),
		...(embedded && ownPath && existsSync(ownPath) ? ["-e", ownPath] : []),
		...toolFlags(host.pi, parent, spec.tools),
		...(await projectFlags(host, ctx, parent, spec.cwd)),
	];
}
