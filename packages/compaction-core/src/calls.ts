/** The tool that `recall` answers. Its calls and results only repeat history, so they are not indexed. */
export const RECALL_TOOL = "fast_recall";

const MAX_DEPTH = 16;

/** Whether an argument is a harness's own note on a call, and no input of the tool. */
export const isPrivateKey = (key: string): boolean => key.startsWith("_");

/** The scalar values inside a call's arguments, each with the path of keys that leads to it. */
export function argumentsOf(value: unknown): [key: string, value: string][] {
	const found: [string, string][] = [];
	const visit = (inner: unknown, key: string, depth: number): void => {
		if (typeof inner !== "object" || inner === null) {
			if (inner !== undefined) found.push([key, String(inner)]);
		} else if (depth < MAX_DEPTH) {
			for (const [name, child] of Object.entries(inner)) visit(child, key ? `${key}.${name}` : name, depth + 1);
		}
	};
	visit(value, "", 0);
	return found;
}
