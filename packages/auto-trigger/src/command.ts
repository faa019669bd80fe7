import type { ExtensionCommandContext } from "@earendil-works/pi-coding-agent";
import { describeLimit } from "@pi-bellows/compactor";
import { contextStatus } from "@pi-bellows/contracts";
import { type ConfigFile, errorMessage, type Host } from "@pi-bellows/extension-kit";
import * as z from "zod/mini";
import { type AutoConfig, configuredThreshold, DEFAULT_THRESHOLD, thresholdSchema } from "./rule.ts";

const ACCEPTED = 'a percentage from 25 to 99, or "default"';

/** The threshold that an answer gives; `undefined` removes the setting. */
function parseAnswer(answer: string): number | undefined {
	if (answer.toLowerCase() === "default") return undefined;
	const parsed = z.safeParse(thresholdSchema, Number(answer.replace(/\s*%$/, "")));
	if (!parsed.success) throw new Error(`"${answer.slice(0, 40)}" is not ${ACCEPTED}`);
	return parsed.data;
}

function save(file: ConfigFile<AutoConfig>, modelName: string | undefined, threshold: number | undefined): void {
	// JSON leaves out a key whose value is undefined.
	file.update((json) => {
		if (!modelName) return void Object.assign(json, { autoCompactThreshold: threshold });
		const others = Object.entries(json.modelThresholds ?? {}).filter(([name]) => name !== modelName);
		const all = threshold === undefined ? others : [...others, [modelName, threshold]];
		json.modelThresholds = all.length > 0 ? Object.fromEntries(all) : undefined;
	});
}

/** Adds `/auto-compact [model] [threshold]`, which asks for the threshold if none is given. */
export function addThresholdCommand(host: Host, file: ConfigFile<AutoConfig>, settings: () => AutoConfig): void {
	const describe = (ctx: ExtensionCommandContext): string => {
		const general = settings().autoCompactThreshold ?? DEFAULT_THRESHOLD;
		const own = ctx.model ? `, and ${configuredThreshold(settings(), ctx.model) ?? general}% for ${ctx.model.id}` : "";
		const [status] = host.bus.ask(contextStatus, { ctx });
		return `The threshold is ${general}% in general${own}. The limit in force is ${describeLimit(status?.limit)}.`;
	};

	host.addCommand("auto-compact", {
		description: "Set the compaction threshold, in general or for this model",
		getArgumentCompletions: (prefix) =>
			"model".startsWith(prefix)
				? [{ value: "model", label: "model", description: "For the current model only" }]
				: null,
		async handler(args, ctx) {
			const [, forModel, given] = /^(model\b)?\s*(.*)$/is.exec(args.trim()) ?? [];
			if (forModel && !ctx.model) return host.notify("No model is selected.", "warning");
			const modelName = forModel && `${ctx.model?.provider}/${ctx.model?.id}`;
			const question = `Compaction threshold for ${modelName ?? "all models"}: ${ACCEPTED}`;
			const answer = (given || (await ctx.ui.input(`${question}\n${describe(ctx)}`)))?.trim();
			try {
				if (answer) save(file, modelName, parseAnswer(answer));
				host.notify(describe(ctx));
			} catch (error) {
				host.notify(`Nothing was saved: ${errorMessage(error)}`, "error");
			}
		},
	});
}
