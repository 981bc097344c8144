import { getProperty } from "dot-prop";
import type { Viewer } from "../../core/base/secrecy.ts";

/** A card's author can write anything where a uuid belongs. */
const OF_THE_WORLD = /^(Actor|Item|Scene)\.[\w.]+$/;

/** While a creature's death saves are concealed, anything that is said of it could give the tally away. */
function isConcealed({ system }: Actor.Implementation | Item.Implementation): boolean {
  return Boolean(getProperty(system, "attributes.death.concealed"));
}

/** This client's user. */
export const viewer: Viewer = {
  get dm() {
    return game.user?.isGM ?? false;
  },
  knows(uuid) {
    const found: unknown = OF_THE_WORLD.test(uuid) && fromUuidSync(uuid as `Actor.${string}`, { strict: false });
    if (!(found instanceof Actor || found instanceof Item)) return false;
    return found.testUserPermission(game.user, "OBSERVER") && !isConcealed(found);
  },
};
