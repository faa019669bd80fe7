import { ChildProcess } from "node:child_process";

/**
 * On Windows a worker has no console, so each program that it starts would open a window. Pi hides that of its shell,
 * but not those of grep, find or extensions. Every function of `node:child_process` that does not block ends up here.
 */
export function hideConsoles(): void {
	const prototype = ChildProcess.prototype as ChildProcess & { spawn(options: object): unknown };
	const { spawn } = prototype;
	prototype.spawn = function (options) {
		return spawn.call(this, { ...options, windowsHide: true });
	};
}
