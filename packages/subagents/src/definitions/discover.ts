import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { CONFIG_DIR_NAME, parseFrontmatter } from "@earendil-works/pi-coding-agent";
import { errorMessage } from "@pi-bellows/extension-kit";
import * as z from "zod/mini";
import { type Definition, PACKAGED_ROLES, THINKING_LEVELS } from "./roles.ts";

export interface FileDefinition extends Definition {
	path: string;
}

export interface Definitions {
	/** The packaged roles and the user's, which replace those of the same name. */
	trusted: Map<string, Definition>;
	project: Map<string, FileDefinition>;
	/** The files that could not be used. `name` is the file's, without its extension. */
	faults: { name: string; scope: Definition["scope"]; message: string }[];
}

const MAX_DEFINITION_BYTES = 256 * 1024;

function parseDefinition(path: string, scope: Definition["scope"]): FileDefinition {
	const stats = statSync(path);
	if (!stats.isFile() || stats.size > MAX_DEFINITION_BYTES) throw new Error("it must be a file of at most 256 KiB");
	const text = new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path));
	const { frontmatter, body } = parseFrontmatter(text.trimStart());
	const nameRule = "is required, and takes up to 40 letters, digits, - and _";
	const parsed = z.safeParse(
		z.object({
			name: z.string(nameRule).check(z.regex(/^[\p{L}\p{N}][\p{L}\p{N}_-]{0,39}$/u, nameRule)),
			description: z.string("is required"),
			model: z.nullish(z.string("must be a class or a model")),
			thinking: z.nullish(z.enum(THINKING_LEVELS, `must be one of ${THINKING_LEVELS.join(", ")}`)),
			tools: z.nullish(z.union([z.string(), z.array(z.string())], "must be a list of tool names")),
		}),
		frontmatter,
	);
	if (!parsed.success) {
		throw new Error(
			parsed.error.issues.map((issue) => `"${String(issue.path[0] ?? "frontmatter")}" ${issue.message}`).join("; "),
		);
	}
	const { name, description, model, thinking, tools } = parsed.data;
	const toolNames = typeof tools === "string" ? tools.split(/[\s,]+/).filter(Boolean) : (tools ?? undefined);
	const choices = { model: model ?? undefined, thinking: thinking ?? undefined, tools: toolNames };
	return { name, description, ...choices, instructions: body, scope, path };
}

function readFolder(folder: string | undefined, scope: Definition["scope"], faults: Definitions["faults"]) {
	const found = new Map<string, FileDefinition>();
	if (!folder || !statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return found;
	for (const file of readdirSync(folder).sort()) {
		if (!/^[^.].*\.md$/i.test(file)) continue;
		const path = join(folder, file);
		try {
			const definition = parseDefinition(path, scope);
			const twin = found.get(definition.name);
			if (twin) throw new Error(`${basename(twin.path)} already has the name ${definition.name}`);
			found.set(definition.name, definition);
		} catch (error) {
			faults.push({ name: file.slice(0, -3), scope, message: `${path}: ${errorMessage(error).split("\n")[0]}` });
		}
	}
	return found;
}

function nearestProjectFolder(cwd: string): string | undefined {
	const folder = join(cwd, CONFIG_DIR_NAME, "agents");
	if (existsSync(folder)) return folder;
	return dirname(cwd) === cwd ? undefined : nearestProjectFolder(dirname(cwd));
}

/** Reads every definition afresh. */
export function discover(agentDir: string, cwd: string): Definitions {
	const faults: Definitions["faults"] = [];
	const user = readFolder(join(agentDir, "agents"), "user", faults);
	const project = readFolder(nearestProjectFolder(cwd), "project", faults);
	const packaged = PACKAGED_ROLES.map((role) => [role.name, role] as const);
	return { trusted: new Map<string, Definition>([...packaged, ...user]), project, faults };
}
