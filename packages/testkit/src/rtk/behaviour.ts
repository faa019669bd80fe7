/** How the fake `rtk` behaves. By default it is a sound 1.2.0 with no Claude Code rules. */
export interface RtkBehaviour {
	version?: string;
	/** Be Rust Type Kit, which has the same name and answers only `--version`. */
	typeKit?: boolean;
	/** Have the faults that users of RTK have reported. */
	faulty?: boolean;
	/** The exit code that comes with a rewrite. The default is 3. */
	rewriteExit?: number;
	/** Fixed answers of `rewrite`, by command. An empty one is an exclusion. */
	rewrites?: Record<string, string>;
	/** Subcommands that never answer, and ignore SIGTERM. */
	hangs?: string[];
	/** Subcommands that print something, then exit with 1. */
	fails?: string[];
}
