export interface ShownNotice {
  type: string;
  text: string;
}

/** A token's top left corner in scene pixels, and how it gets there: "walk" unless said. */
export interface Step {
  x: number;
  y: number;
  elevation?: number;
  action?: string;
}

/** What the game page offers the driver, as the global `testHost`. A system must never use it. */
export interface Handle {
  booted: Promise<void>;
  /** Resolves once the page has nothing in flight, and has had all that the server sent before. */
  idle(): Promise<void>;
  queuedFaces: number[];
  notices: ShownNotice[];
  /** Resolves to the id of the window's element. */
  openSheet(uuid: string): Promise<string>;
  openPack(packId: string): string;
  closeWindows(): Promise<void>;
  target(uuids: string[]): void;
  select(uuids: string[]): void;
  moveToken(uuid: string, path: Step[]): Promise<void>;
  clickScene(point: { x: number; y: number }, button: number): void;
  setRollMode(mode: string): Promise<void>;
  runMacro(command: string): Promise<unknown>;
}
