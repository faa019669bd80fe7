export { bundled as default } from "@pi-bellows/catalog";
