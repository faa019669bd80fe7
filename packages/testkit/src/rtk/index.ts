import { chmodSync, existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { Lab } from "../lab/index.ts";
import type { RtkBehaviour } from "./behaviour.ts";

export type { RtkBehaviour } from "./behaviour.ts";

export interface FakeRtk {
	path: string;
	/** The arguments of every run so far. */
	readonly calls: string[][];
	/** Puts the executable in place, or changes how it behaves. */
	install(behaviour?: RtkBehaviour): FakeRtk;
}

/** A place for a fake `rtk` on the lab's PATH, from which any real one is taken off. It is empty until `install`. */
export function fakeRtk(lab: Lab): FakeRtk {
	const folder = join(lab.root, "rtk's bin");
	const [path, log] = [join(folder, "rtk"), join(folder, "calls.jsonl")];
	const others = (lab.env.PATH ?? "").split(delimiter).filter((entry) => !existsSync(join(entry, "rtk")));
	lab.env.PATH = [folder, ...others].join(delimiter);
	return {
		path,
		get calls() {
			const lines = existsSync(log) ? readFileSync(log, "utf8").trim().split("\n") : [];
			return lines.map((line) => JSON.parse(line));
		},
		install(behaviour = {}) {
			lab.write(join(folder, "behaviour.json"), behaviour);
			const program = join(import.meta.dirname, "program.ts");
			chmodSync(lab.write(path, `#!/bin/sh\nexec "${process.execPath}" "${program}" "${folder}" "$@"\n`), 0o755);
			return this;
		},
	};
}
