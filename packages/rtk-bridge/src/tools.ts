import type { Host } from "@pi-bellows/extension-kit";
import { wrapBash } from "./bash-tool.ts";
import type { Connection } from "./connection.ts";
import { fastRead } from "./fast-read.ts";
import { fastWrite } from "./fast-write.ts";

/** Adds the file tools and wraps Pi's bash tool. Returns why bash was left alone, if it was. */
export function installTools(host: Host, rtk: Connection, cwd: string): string | undefined {
	const { pi } = host;
	const active = pi.getActiveTools();
	host.addTool({ ...fastRead(rtk), defaultActive: active.includes("read") });
	host.addTool({ ...fastWrite(rtk), defaultActive: active.includes("write") });
	const owner = pi.getAllTools().find(({ name }) => name === "bash")?.sourceInfo;
	if (owner?.source !== "builtin")
		return owner && `RTK rewrites no commands: ${owner.path} has replaced the bash tool.`;
	wrapBash(pi, rtk, cwd);
	return undefined;
}
