import { openHostTable, type TableOptions } from "./driver/host-table.ts";
import type { Table } from "./driver/table.ts";

export { Seat, type JoinOptions, type RollMode } from "./driver/seat.ts";
export type { UserName } from "./server/new-world.ts";
export type { Generation } from "./shared/protocol.ts";
export type { Table, TableOptions };

let open = openHostTable;

/** Starts an empty world with one active scene. Without `system`, it runs an up-to-date `dist`. */
export const openTable = (options: TableOptions): Promise<Table> => open(options);

/** Only `npm run test:foundry` calls this, so no other command can reach a real Foundry. */
export function openTablesWith(other: typeof open): void {
  open = other;
}
