import { onDemand } from "../../core/on-demand.ts";
import { overview, ownCharacter, type Personal } from "./overview.ts";

const work = onDemand(() => import("./secrets-work.ts"));

/** A major secret, a minor one, and one that another character knows. */
export const secrets: Personal = {
  id: "secrets",
  options: {},
  about: work.about,
  panels() {
    return {
      ...overview(this),
      story(view) {
        const actor = ownCharacter(view);
        return actor ? [work.ownSecrets(actor, view), ...work.keptSecrets(actor, view)] : [];
      },
    };
  },
};
