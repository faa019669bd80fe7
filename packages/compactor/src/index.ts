import { contextStatus, digestControl } from "@pi-bellows/contracts";
import { definePart, type Part } from "@pi-bellows/extension-kit";
import { Commits } from "./commits.ts";
import { Compactor } from "./compactor.ts";
import { indexInBackground } from "./indexer.ts";
import { registerNoticeRenderer } from "./notice.ts";
import { PiCompaction } from "./pi-compaction.ts";
import { addRecallTool } from "./recall-tool.ts";
import { RunHooks } from "./run-hooks.ts";
import { compactWhenSettled } from "./settled-hook.ts";

export { DIGEST } from "./engines.ts";
export { describeLimit, describeReport, describeSaving, describeUsage, formatKibibytes } from "./notice.ts";
export { summarize, summaryModelOf } from "./summarize.ts";

/** The one owner of Pi's compaction hooks. A part that offers a limit or an engine lists it in `needs`. */
export const compactor: Part = definePart({
	id: "compactor",
	load: registerNoticeRenderer,
	start(host, ctx) {
		const shared = new Compactor(host);
		const commits = new Commits(shared);
		const run = new RunHooks(shared, commits);
		const viaPi = new PiCompaction(shared);
		compactWhenSettled(shared, commits, run);
		indexInBackground(shared, ctx);
		addRecallTool(shared);

		host.bus.answer(contextStatus, ({ ctx, onlyNearLimit }) =>
			onlyNearLimit && !run.isNearLimit ? undefined : shared.status(ctx),
		);
		host.bus.answer(digestControl, () => ({
			compactNow: (ctx, focus) => viaPi.compactNow(ctx, focus),
			compactAfterTurn: (focus) => run.compactAfterTurn(focus),
			async preview(ctx) {
				const reduction = await viaPi.preview(ctx);
				return reduction?.report && { ...reduction.report, keptMessages: reduction.plan.tail.length };
			},
		}));
	},
});

export default compactor.standalone;
