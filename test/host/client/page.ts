import type { PageData } from "../shared/protocol.ts";

export const { generation, manifest, userName, worldTitle } = JSON.parse(
  document.getElementById("page-data")?.textContent ?? "",
) as PageData;

export const isV14 = generation === 14;
