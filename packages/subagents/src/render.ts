import { type ExtensionAPI, keyHint, type Theme, type ToolRenderers } from "@earendil-works/pi-coding-agent";
import { type Component, Container, Text, TruncatedText } from "@earendil-works/pi-tui";
import { plainLine, plainText } from "@pi-bellows/extension-kit";
import { DEFAULT_ROLE } from "./definitions/roles.ts";
import { RESULTS_MESSAGE } from "./roster.ts";

const PREVIEW_LINES = 3;

/** Arguments are drawn as they stream in, before Pi has checked them. */
type Unchecked = { task?: unknown; agent?: unknown; tasks?: unknown; chain?: unknown } | null | undefined;

function stack(rows: Component[]): Component {
	const container = new Container();
	for (const row of rows) container.addChild(row);
	return container;
}

/** Every worker's ending stays in view, however long the results before it are. */
function results(text: string, expanded: boolean, theme: Theme, padding = 0): Component {
	const rows: Component[] = [];
	let [quoted, hidden] = [0, 0];
	for (const line of plainText(text).split("\n")) {
		quoted = line.startsWith("|") ? quoted + 1 : 0;
		const styled = theme.fg(quoted ? "muted" : "toolOutput", line);
		if (expanded || !quoted) rows.push(new Text(styled, padding, 0));
		else if (quoted <= PREVIEW_LINES) rows.push(new TruncatedText(styled, padding, 0));
		else hidden++;
	}
	const hint = () => `${theme.fg("muted", `${hidden} more lines,`)} ${keyHint("app.tools.expand", "to expand")}`;
	return stack(hidden ? [...rows, new Text(hint(), padding, 0)] : rows);
}

const renderResult: ToolRenderers["renderResult"] = ({ content }, { expanded }, theme) =>
	results(content.flatMap((block) => (block.type === "text" ? block.text : [])).join("\n"), expanded, theme);

/** Draws a call as one line for each task. */
const renderOrders =
	(tool: string): ToolRenderers["renderCall"] =>
	(raw, theme, { expanded }) => {
		const args = raw as Unchecked;
		const list = [args?.tasks, args?.chain].find((each): each is Unchecked[] => Array.isArray(each) && each.length > 0);
		const mode = list ? theme.fg("muted", list === args?.chain ? " in order" : " in parallel") : "";
		const rows = (list ?? [args]).map((order) => {
			const agent = theme.fg("accent", plainLine(String(order?.agent || args?.agent || DEFAULT_ROLE)));
			return new (expanded ? Text : TruncatedText)(`${agent} ${plainLine(String(order?.task ?? ""))}`, 0, 0);
		});
		return stack([new Text(theme.fg("toolTitle", theme.bold(tool)) + mode, 0, 0), ...rows]);
	};

export const RENDERERS: Record<string, ToolRenderers> = {
	subagent: { renderCall: renderOrders("subagent"), renderResult },
	agent_spawn: { renderCall: renderOrders("agent_spawn") },
	agent_control: { renderResult },
};

export function addRenderers(pi: ExtensionAPI): void {
	// After a reload or a session switch, Pi draws the transcript before the tools are added.
	pi.registerToolRenderer((name, next) => next() ?? (Object.hasOwn(RENDERERS, name) ? RENDERERS[name] : undefined));
	pi.registerMessageRenderer(RESULTS_MESSAGE, ({ content }, { expanded, outputPad }, theme) =>
		stack([
			new Text(theme.bold(theme.fg("accent", "Worker results")), outputPad, 0),
			// The first line is for the model.
			results(String(content).replace(/^.*\n+/, ""), expanded, theme, outputPad),
		]),
	);
}
