/** A door of the active scene. A secret one is never listed. */
export interface Door {
  uuid: string;
  /** The distance from the actor's token, if an actor was given. */
  feet?: number;
}

/** How a draft reads the scene that the party is in. */
export interface SceneReader {
  /** Nearest first, as seen from this actor's token. */
  doors(actor?: string): Door[];
  /**
   * The creatures in this actor's scene that are not on its side. A neutral one counts, as a guard dog is no friend.
   */
  foes(actor: string): { uuid: string; name: string; feet: number }[];
}
