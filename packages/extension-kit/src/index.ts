export { atBoundary } from "./boundary.ts";
export * from "./config.ts";
export type { Host, NoticeLevel } from "./host.ts";
export { definePart, isLoaded, type Part, type PartDefinition } from "./part.ts";
export { findSummaryModel } from "./summary-model.ts";
export * from "./text.ts";
