export { Seat, type JoinOptions, type RollMode } from "./driver/seat.ts";
export { openTable, Table, type TableOptions } from "./driver/table.ts";
export type { UserName } from "./server/new-world.ts";
export type { Generation } from "./shared/protocol.ts";
