import type { Data, Stored } from "./data.ts";

export type Generation = 13 | 14;

/** The oldest supported v13 build, and the newest v14 build whose release notes were read. */
export const BUILDS = { 13: 347, 14: 363 } as const;

export interface PackEntry {
  name: string;
  label: string;
  type: string;
  path?: string;
  system?: string;
  ownership?: Record<string, string>;
}

/** A compendium that a user has made in the world. */
export interface WorldPack extends PackEntry {
  locked: boolean;
}

/** All that the server keeps of a world. */
export interface StoredWorld {
  documents: Record<string, Stored[]>;
  packs: (WorldPack & { documents: Stored[] })[];
}

export interface Manifest {
  id: string;
  title: string;
  version: string;
  compatibility?: { minimum?: string; maximum?: string };
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string | null })[];
  languages?: { lang: string; path: string }[];
  documentTypes?: Record<string, Record<string, { htmlFields?: string[] }>>;
  packs?: PackEntry[];
  socket?: boolean;
  grid?: { distance?: number; units?: string };
  initiative?: string;
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
}

export type Action = "create" | "update" | "delete";

export interface Operation {
  action: Action;
  type: string;
  parentUuid: string | null;
  /** The id of the world pack that is written to. */
  pack?: string;
  /** Whole documents to create, changes with an `_id`, or a bare `_id` to delete. */
  entries: Data[];
  options: Data;
}

/** An operation that the server has carried out. */
export interface Outcome extends Operation {
  entries: Stored[];
  userId: string;
  /** The token's new delta, when the operation was on or inside an unlinked token's actor. */
  delta?: { tokenUuid: string; data: Data };
}

export type Request =
  | { kind: "operation"; operation: Operation }
  | { kind: "batch"; operations: Operation[] }
  | { kind: "pack"; name: string; ids?: string[] }
  | { kind: "socket"; event: string; data: unknown }
  | { kind: "targets"; ids: string[] }
  | { kind: "pause"; paused: boolean }
  | { kind: "ping" };

export interface Welcome {
  kind: "welcome";
  userId: string;
  seed: number;
  world: Record<string, Stored[]>;
  activeUserIds: string[];
  worldPacks: WorldPack[];
  paused: boolean;
  indexes: Record<string, Stored[]>;
}

export type Notice =
  | Welcome
  | { kind: "reply"; requestId: number; result?: unknown; error?: string }
  | { kind: "outcome"; outcome: Outcome; requestId?: number }
  | { kind: "outcomes"; outcomes: Outcome[]; requestId?: number }
  | { kind: "socket"; event: string; data: unknown; senderId: string }
  | { kind: "pause"; userId: string; paused: boolean }
  | { kind: "presence"; userId: string; active: boolean }
  | { kind: "targets"; userId: string; ids: string[] };

/** What the game page knows before it connects. */
export interface PageData {
  generation: Generation;
  manifest: Manifest;
  userName: string;
  worldTitle: string;
}
