export { bundled as default } from "@pi-bellows/fast-compaction";
