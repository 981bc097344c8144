import path from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const dist = path.join(root, "dist");
export const cache = path.join(root, ".cache");
export const releases = path.join(root, "release");
export const packSources = path.join(root, "packs");
