/** What a parent tells its reaper. A `mark` is part of the worker variable of every process that it covers. */
export type ReaperOrder =
	{ type: "track" | "forget"; mark: string; pid: number } | { type: "sweep"; mark: string; id: number };

/**
 * The whole program of the reaper, a small process that outlives its parent just long enough to end what the workers
 * started. It is run from its source text, so it may use nothing from outside its own body.
 */
export function reaperMain(variable: string, everything: string): void {
	const { readdirSync, readFileSync } = process.getBuiltinModule("node:fs");
	const { spawnSync } = process.getBuiltinModule("node:child_process");
	const { setTimeout: sleep } = process.getBuiltinModule("node:timers/promises");
	const workers = new Map<number, string>();

	function listProcesses(): { pid: number; parent: number; environment: string }[] {
		if (process.platform === "win32") return [...workers.keys()].map((pid) => ({ pid, parent: 0, environment: "" }));
		if (process.platform !== "linux") {
			const { stdout } = spawnSync("ps", ["-axEww", "-o", "pid=,ppid=,command="], { encoding: "utf8", maxBuffer: 1e9 });
			return [...(stdout ?? "").matchAll(/^ *(\d+) +(\d+) (.*)$/gm)].map(([, pid, parent, environment = ""]) => ({
				pid: Number(pid),
				parent: Number(parent),
				environment,
			}));
		}
		return readdirSync("/proc").flatMap((name) => {
			try {
				const [, state, parent] =
					/^\d+ \(.*\) (\S) (\d+)/s.exec(readFileSync(`/proc/${Number(name)}/stat`, "latin1")) ?? [];
				const environment = readFileSync(`/proc/${name}/environ`, "latin1");
				return state === "Z" ? [] : [{ pid: Number(name), parent: Number(parent), environment }];
			} catch {
				// It is no process, has just ended, or is another user's.
				return [];
			}
		});
	}

	/** Those with the mark, those found before, and their descendants, which may have cleared their environment. */
	function find(mark: string, known: Set<number>): Set<number> {
		const all = listProcesses().filter(({ pid }) => pid !== process.pid);
		const marked = new RegExp(`${variable}=[\\w.-]*${mark.replaceAll(".", "\\.")}`);
		const roots = all.filter(
			({ pid, environment }) => known.has(pid) || workers.get(pid)?.includes(mark) || marked.test(environment),
		);
		const found = new Set(roots.map(({ pid }) => pid));
		for (const ancestor of found) for (const { pid, parent } of all) if (parent === ancestor) found.add(pid);
		return found;
	}

	function end(pid: number, signal: NodeJS.Signals): void {
		try {
			if (process.platform !== "win32") process.kill(pid, signal);
			else if (workers.delete(pid)) spawnSync("taskkill", ["/F", "/T", "/PID", `${pid}`], { windowsHide: true });
		} catch {
			// It has just ended.
		}
	}

	async function sweep(mark: string): Promise<void> {
		let found = find(mark, new Set());
		for (const pid of found) end(pid, "SIGTERM");
		for (let look = 0; found.size > 0 && look < 60; look++) {
			await sleep(50);
			found = find(mark, found);
			if (look >= 40) for (const pid of found) end(pid, "SIGKILL");
		}
	}

	process.on("message", async (order: ReaperOrder) => {
		if (order.type === "track") workers.set(order.pid, order.mark);
		if (order.type === "forget") workers.delete(order.pid);
		if (order.type !== "sweep") return;
		await sweep(order.mark);
		process.send?.(order.id, undefined, undefined, () => {});
	});
	// The channel may have closed before this program began to listen.
	if (process.connected) process.on("disconnect", () => void sweep(everything));
	else void sweep(everything);
}
