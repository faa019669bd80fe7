import { formatTokens } from "@pi-bellows/extension-kit";
import type { Sent } from "./experience.ts";
import type { Reading } from "./gauge.ts";

/** What is too large in a request that cannot be made to fit, and the way out. */
export function describeTooLarge({ policy, window }: Reading, { size, preambleTokens }: Sent): string {
	const parts = `The system prompt and tools take ${formatTokens(preambleTokens)} tokens and the messages ${formatTokens(size.tokens)}`;
	const wayOut =
		!policy.automatic && size.tokens > preambleTokens
			? "Automatic compaction is off: run /compact, or turn it on in /settings."
			: "Shorten the context files (such as AGENTS.md), turn off some tools or skills, or switch to a larger model with /model.";
	return `This request is too large for the model. ${parts}; the window is ${formatTokens(window)}. ${wayOut}`;
}
