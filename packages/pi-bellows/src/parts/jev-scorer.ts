export { bundled as default } from "@pi-bellows/jev-scorer";
