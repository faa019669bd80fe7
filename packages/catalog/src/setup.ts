// Nothing here imports Pi, so that the same flow runs from a command line.
export { parseSetupArguments, SETUP_USAGE, type SetupArguments } from "./setup/arguments.ts";
export { type SetupConfig, setupConfigSchema } from "./setup/config.ts";
export { EXIT, type ExitCode, type SetupDialog } from "./setup/dialog.ts";
export { runSetup, type SetupOptions } from "./setup/run.ts";
