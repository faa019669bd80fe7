import type { AgentMessage } from "@earendil-works/pi-agent-core";
import { parseSkillBlock } from "@earendil-works/pi-coding-agent";
import { blocksOf, textOf } from "@pi-bellows/compaction-core";
import { plainLine } from "@pi-bellows/extension-kit";

const OPENING_CHARACTERS = 400;

/** A prompt as the user typed it: a skill is its command, not the instructions that Pi put in its place. */
export function typedText(message: AgentMessage): string {
	const text = textOf(message);
	const skill = parseSkillBlock(text);
	return skill ? `/skill:${skill.name} ${skill.userMessage ?? ""}`.trimEnd() : text;
}

const openings = new WeakMap<AgentMessage, string>();

/** A prompt's first words, on one line. */
export function firstWords(message: AgentMessage): string {
	let opening = openings.get(message);
	if (opening === undefined) {
		opening = plainLine(typedText(message).trimStart().slice(0, OPENING_CHARACTERS));
		opening ||= blocksOf(message).some(({ type }) => type === "image") ? "[image]" : "[empty]";
		openings.set(message, opening);
	}
	return opening;
}
