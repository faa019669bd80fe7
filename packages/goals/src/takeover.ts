import type { SessionEntry } from "@earendil-works/pi-coding-agent";
import type { Warn } from "@pi-bellows/contracts";
import * as z from "zod/mini";

const CUSTOM_TYPE = "pi-codex-goal";

function schemas() {
	const usage = z.object({
		tokensUsed: z.number().check(z.nonnegative()),
		activeSeconds: z.number().check(z.nonnegative()),
	});
	const goal = z.object({
		goalId: z.string(),
		objective: z.string().check(z.minLength(1)),
		status: z.string(),
		tokenBudget: z.nullish(z.number().check(z.positive())),
		usage,
	});
	const version = z.literal(1);
	const record = z.discriminatedUnion("kind", [
		z.object({ version, kind: z.literal("set"), goal }),
		z.object({ version, kind: z.literal("usage"), goalId: z.string(), status: z.optional(z.string()), usage }),
		z.object({ version, kind: z.literal("clear") }),
	]);
	return { goal, record };
}
export type ForeignGoal = z.infer<ReturnType<typeof schemas>["goal"]>;

/** The unfinished goal that pi-codex-goal left on a branch. */
export function foreignGoal(branch: readonly SessionEntry[], warn: Warn): ForeignGoal | undefined {
	let goal: ForeignGoal | undefined;
	let schema: ReturnType<typeof schemas>["record"] | undefined;
	for (const entry of branch) {
		if (entry.type !== "custom" || entry.customType !== CUSTOM_TYPE) continue;
		schema ??= schemas().record;
		const record = z.safeParse(schema, entry.data).data;
		if (!record) warn(`Skipped a ${CUSTOM_TYPE} entry that could not be read.`);
		else if (record.kind === "set") goal = record.goal;
		else if (record.kind === "clear") goal = undefined;
		else if (goal?.goalId === record.goalId && goal.status !== "complete") {
			const { usage, status = goal.status } = record;
			const grew = usage.tokensUsed >= goal.usage.tokensUsed && usage.activeSeconds >= goal.usage.activeSeconds;
			if (grew) goal = { ...goal, usage, status };
		}
	}
	return goal?.status === "complete" ? undefined : goal;
}
