import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const HOST_ROOT = fileURLToPath(new URL("..", import.meta.url));
export const PROJECT_ROOT = join(HOST_ROOT, "../..");
export const FONT_AWESOME = join(PROJECT_ROOT, "node_modules/@fortawesome/fontawesome-free");

/** A real server may have a route prefix. Having one here makes a path with a leading slash fail. */
export const ROUTE_PREFIX = "/vtt/";
