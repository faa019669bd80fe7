// Nothing here imports Pi, so that tools outside it can read the same files.
export { type ConfigFile, type ConfigResult, configFile, writeFileAtomically } from "./config-file.ts";
export { type SuiteConfig, suiteConfig, suiteConfigSchema } from "./suite-config.ts";
