export { createLab, type Exit, type Lab, type LabOptions, type LaunchOptions } from "./lab.ts";
export { installPacked, pack } from "./pack.ts";
export { alone, COMPACTION_SUITE, CONTRACTS, HEAP_PROBE, HELPER, PI_CLI, REPOSITORY, suitePart } from "./paths.ts";
export type { RpcPi, RpcRecord } from "./rpc.ts";
export { Terminal } from "./terminal.ts";
