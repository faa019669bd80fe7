import { formatCount, formatTokens, plainLine } from "@pi-bellows/extension-kit/text";
import type { Routing } from "./admin.ts";
import { GROUP_MODES } from "./classify.ts";
import type { Member, PlannedGroup } from "./plan.ts";

const nameOf = ({ provider_id, model_id }: Member): string => plainLine(`${provider_id}/${model_id}`);
const perMillion = (cost: number | undefined): string =>
	cost === undefined ? "?" : `$${Number((cost * 1e6).toPrecision(4))}`;

function memberLine(member: Member, index: number): string {
	const { max_input_tokens, input_cost, output_cost } = member.facts ?? {};
	const window = max_input_tokens ? `${formatTokens(max_input_tokens)} window, ` : "";
	return `  ${index + 1}. ${nameOf(member)}  (${window}${perMillion(input_cost)} in, ${perMillion(output_cost)} out)`;
}

/** The whole plan. The public groups come last, nearest to the question, since the rest can be long. */
export function planText(groups: PlannedGroup[], gatewayUrl: string, current: Routing): string {
	const internal = groups
		.filter((group) => !group.class)
		.map(({ name, members }) => `  ${name}: ${members.map(nameOf)}`);
	const listed = groups.flatMap(({ name, class: alias, fallback, members }) =>
		alias
			? [
					`${name}  (${GROUP_MODES[alias]}, alias ${alias}${fallback ? `, falls back to ${fallback}` : ""})`,
					...members.map(memberLine),
				]
			: [],
	);
	const replaced = current.model_groups.map((group) => plainLine(String(group.name)));
	return [
		[`Plan for ${gatewayUrl}. Prices are per million tokens.`],
		internal.length > 0 ? ["Not classified, and so not public:", ...internal] : [],
		listed,
		replaced.length > 0
			? [
					`This replaces ${formatCount(replaced.length, "group")}, with every alias and fallback: ${replaced.join(", ")}`,
				]
			: [],
		[`Routing revision: ${current.revision}`],
	]
		.filter((lines) => lines.length > 0)
		.map((lines) => lines.join("\n"))
		.join("\n\n");
}
