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
