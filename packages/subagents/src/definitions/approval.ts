import { hash } from "node:crypto";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { excerpt } from "@pi-bellows/compaction-core";
import { type Host, plainText } from "@pi-bellows/extension-kit";
import { approvals } from "../config.ts";
import { discover, type FileDefinition } from "./discover.ts";
import { type Definition, PACKAGED_ROLES } from "./roles.ts";

const MAX_ADVERTISED = 24;

const fingerprint = (definition: FileDefinition): string => hash("sha256", JSON.stringify(definition));

/** Finds definitions, and lets a project's through only once the user has approved that very text. */
export class Library {
	readonly #host: Host;
	readonly #answers = new Map<string, Promise<boolean>>();

	constructor(host: Host) {
		this.#host = host;
	}

	isApproved(definition: FileDefinition): boolean {
		return approvals(this.#host.agentDir).settings().approved[definition.path] === fingerprint(definition);
	}

	/** Shows a definition to the user, and stores a yes. */
	async review(definition: FileDefinition, ctx: ExtensionContext): Promise<boolean> {
		const { name, path, model = "default", tools, instructions } = definition;
		const shown = `${path}\nModel: ${model}. Tools: ${tools?.join(", ") ?? "all"}.\n\n${excerpt(instructions, 1500)}`;
		const agreed = await ctx.ui.confirm(`Trust this project's agent "${name}"?`, plainText(shown), {
			signal: ctx.signal,
		});
		if (agreed) this.approve(definition);
		return agreed;
	}

	approve(definition: FileDefinition): void {
		approvals(this.#host.agentDir).update((json) => {
			json.approved = { ...(json.approved as object), [definition.path]: fingerprint(definition) };
		});
	}

	/** The definitions that can be used without asking. */
	usable(cwd: string): Definition[] {
		const { trusted, project } = discover(this.#host.agentDir, cwd);
		return [...new Map([...trusted, ...[...project].filter(([, definition]) => this.isApproved(definition))]).values()];
	}

	/** The names that the model is told of. They cost tokens in every request, so there is a limit. */
	advertised(cwd: string): string[] {
		try {
			return this.usable(cwd)
				.map(({ name }) => name)
				.slice(0, MAX_ADVERTISED);
		} catch {
			// The first call that needs the unreadable file reports it.
			return PACKAGED_ROLES.map(({ name }) => name);
		}
	}

	async find(name: string, ctx: ExtensionContext): Promise<Definition> {
		const { trusted, project, faults } = discover(this.#host.agentDir, ctx.cwd);
		for (const { message } of faults) this.#host.warnOnce(`Skipped the agent definition ${message}`);
		const [own, offered] = [trusted.get(name), project.get(name)];
		if (offered && (this.isApproved(offered) || (await this.#askOnce(offered, ctx)))) return offered;
		const refusal = `The project's agent "${name}" is not approved. The user can approve it with /agents approve ${name}.`;
		if (offered && !own) throw new Error(refusal);
		if (offered) this.#host.warnOnce(`${refusal} The ${own?.scope} one runs instead.`);
		// A broken file of the user's may have been meant to restrict the packaged role.
		const fault = faults.find(
			(each) => each.name === name && (!own || (each.scope === "user" && own.scope !== "user")),
		);
		if (fault) throw new Error(`The definition of "${name}" is invalid. ${fault.message}`);
		if (own) return own;
		throw new Error(
			`There is no agent "${name}". There are: ${[...new Set([...trusted.keys(), ...project.keys()])].join(", ")}.`,
		);
	}

	/** A no stands for the session, so that a model cannot wear the user down. */
	#askOnce(definition: FileDefinition, ctx: ExtensionContext): Promise<boolean> {
		const answer = this.#answers.get(fingerprint(definition)) ?? this.review(definition, ctx);
		this.#answers.set(fingerprint(definition), answer);
		return answer;
	}
}
