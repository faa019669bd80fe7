import type { Model, ThinkingLevelMap } from "@earendil-works/pi-ai";
import type { Row } from "./row.ts";

const EFFORTS = ["minimal", "low", "medium", "high", "xhigh", "max"] as const;

export interface Thinking extends Pick<Model<"openai-completions">, "reasoning" | "thinkingLevelMap"> {
	/** The row offers a choice, so the chosen level is sent. */
	adjustable: boolean;
}

/** The thinking levels that a row advertises. One that thinks but names no effort gets the single level `medium`. */
export function thinkingOf(row: Row): Thinking {
	const { modes = [], efforts = [] } = row.thinking ?? {};
	if (modes.length + efforts.length === 0 && row.class !== "reasoning") return { reasoning: false, adjustable: false };
	const canStop = efforts.includes("none") || modes.includes("disabled");
	const named = EFFORTS.filter((effort) => efforts.includes(effort));
	const offered = named.length === 0 && (modes.includes("enabled") || !canStop) ? ["medium"] : named;
	const thinkingLevelMap: ThinkingLevelMap = { off: canStop ? "none" : null };
	for (const effort of EFFORTS) thinkingLevelMap[effort] = offered.includes(effort) ? effort : null;
	return { reasoning: true, thinkingLevelMap, adjustable: canStop || named.length > 0 };
}
