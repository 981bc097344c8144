export interface ShownNotice {
  type: string;
  text: string;
}

export interface Point {
  x: number;
  y: number;
}

/** A token's top left corner in scene pixels, and how it gets there: "walk" unless said. */
export interface Step extends Point {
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
  clickScene(point: Point, button: number): void;
}

/** What `driver/page.js` puts in the page, as the global `testSeat`. */
export interface SeatHandle {
  /** Resolves to the id of the window's element. */
  openSheet(uuid: string): Promise<string>;
  openPack(packId: string): void;
  packWindow(packId: string): string | undefined;
  closeWindows(): Promise<void>;
  showTab(tab: string): void;
  target(uuids: string[]): void;
  select(uuids: string[]): void;
  moveToken(uuid: string, path: Step[]): Promise<void>;
  /** Where a place on the scene is in the window. */
  inWindow(point: Point): Point;
  setRollMode(mode: string): Promise<void>;
  runMacro(command: string): Promise<unknown>;
}
