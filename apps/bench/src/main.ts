import { readdirSync } from "node:fs";
import { parse } from "node:path";

/** What each file in `benchmarks/` exports. The file's name is the benchmark's. */
interface Benchmark {
	run(args: string[]): void | Promise<void>;
}

const names = readdirSync(new URL("benchmarks", import.meta.url)).map((file) => parse(file).name);
const [name = "", ...args] = process.argv.slice(2);

try {
	if (!names.includes(name)) throw new Error(`Name a benchmark: ${names.join(", ")}. See docs/benchmarks.md.`);
	const benchmark: Benchmark = await import(`./benchmarks/${name}.ts`);
	await benchmark.run(args);
} catch (error) {
	console.error(error instanceof Error ? error.message : error);
	process.exitCode = 1;
}
