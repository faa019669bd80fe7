import { formatCount, formatTokens } from "@pi-bellows/extension-kit";
import * as z from "zod/mini";
import { type RunOptions, runRtk } from "./binary.ts";

const gainSchema = z.object({
	summary: z.object({ total_commands: z.number(), total_saved: z.number(), avg_savings_pct: z.number() }),
});

async function describeGain(path: string, scope: string[], options: RunOptions): Promise<string> {
	const run = await runRtk(path, ["gain", ...scope, "--format", "json"], options);
	try {
		const { summary } = z.parse(gainSchema, JSON.parse(run.code === 0 ? run.stdout : ""));
		const saved = `${formatTokens(summary.total_saved)} tokens (${Math.round(summary.avg_savings_pct)}%)`;
		return `${saved} over ${formatCount(summary.total_commands, "command")}`;
	} catch {
		return "not available (rtk gain gave no figures)";
	}
}

/** The savings that RTK itself reports. They count every agent that uses it, and not only Pi. */
export async function describeSavings(path: string, options: RunOptions): Promise<string> {
	const [project, all] = await Promise.all([
		describeGain(path, ["--project"], options),
		describeGain(path, [], options),
	]);
	return `Saved, by RTK's own count (bytes ÷ 4):\n  in this project: ${project}\n  everywhere: ${all}`;
}
