import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The root of the checkout. As an extension, it loads the whole suite from source. */
export const REPOSITORY = join(import.meta.dirname, "..", "..", "..", "..");

/** The script behind the `pi` command. */
export const PI_CLI = fileURLToPath(new URL("bundle/cli.js", import.meta.resolve("@earendil-works/pi-coding-agent")));

/** One package's extension, from source, as if it were installed by itself. */
export const alone = (name: string): string => join(REPOSITORY, "packages", name, "src", "index.ts");

/** One part of the meta-package, from source. */
export const suitePart = (name: string): string =>
	join(REPOSITORY, "packages", "pi-bellows", "src", "parts", `${name}.ts`);

/** An extension with the tool `emit({ tokens, script?, images? })` and `/reload-now`, `/go-to ID` and `/remark TEXT`. */
export const HELPER = join(import.meta.dirname, "helper-extension.ts");

/** An extension with `/heap`, which gives the MiB that Pi holds. */
export const HEAP_PROBE = join(import.meta.dirname, "heap-probe.ts");

/** The parts of the meta-package that compact, which start faster than all of it. */
export const COMPACTION_SUITE = ["auto-trigger", "early-trigger", "fast-compaction", "gate-trigger"].map(suitePart);

/** The source of the contracts, for extensions that tests write. */
export const CONTRACTS = alone("contracts");
