export { bundled as default } from "@pi-bellows/auto-trigger";
