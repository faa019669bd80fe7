import type { ExtensionAPI, ToolDefinition } from "@earendil-works/pi-coding-agent";
import type { Warn } from "@pi-bellows/contracts";
import type { TSchema } from "typebox";

/** Registration that gives way to a foreign package with the same name. Each returns whether the name was free. */
export interface Names {
	addTool<Parameters extends TSchema, Details>(tool: ToolDefinition<Parameters, Details>): boolean;
	addCommand(name: string, command: Parameters<ExtensionAPI["registerCommand"]>[1]): boolean;
}

export function createNames(pi: ExtensionAPI, warnOnce: Warn): Names {
	const toolNamed = (name: string) => pi.getAllTools().find((tool) => tool.name === name);
	// Pi lists clashing commands as `name:1` and `name:2`.
	const commandsNamed = (name: string) =>
		pi.getCommands().filter((command) => command.source === "extension" && command.name.replace(/:\d+$/, "") === name);
	const giveWay = (what: string): false => {
		warnOnce(`pi-bellows left out its ${what}: another extension has that name.`);
		return false;
	};

	// A foreign name that is registered at session start only shows afterwards.
	const laterChecks: (() => void)[] = [];
	pi.on("resources_discover", () => {
		for (const check of laterChecks.splice(0)) check();
	});

	return {
		addTool(tool) {
			if (toolNamed(tool.name)) return giveWay(`tool ${tool.name}`);
			pi.registerTool(tool);
			laterChecks.push(() => {
				const winner = toolNamed(tool.name);
				if (winner && winner.description !== tool.description) giveWay(`tool ${tool.name}`);
			});
			return true;
		},
		addCommand(name, command) {
			if (commandsNamed(name).length > 0) return giveWay(`command /${name}`);
			pi.registerCommand(name, command);
			laterChecks.push(() => {
				const ours = commandsNamed(name).find(({ description }) => description === command.description);
				if (ours && ours.name !== name)
					warnOnce(`Another extension also has /${name}. That of pi-bellows is /${ours.name}.`);
			});
			return true;
		},
	};
}
