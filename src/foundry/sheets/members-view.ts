import { derive } from "../../core/stats/derive.ts";
import { knownName } from "../base/known-name.ts";
import { rules } from "../world/settings.ts";
import { actorState, leadingParty, membersOf, observes } from "../world/state.ts";
import { shown, t } from "../base/words.ts";
import { headerView } from "./header-view.ts";

const PASSIVES = ["prc", "ins", "inv"] as const;

/** A member's numbers are for those who may read that member's own sheet. */
function memberView(member: Actor.Implementation) {
  const { uuid, name, img } = member;
  if (!observes(uuid)) return { uuid, name: shown(knownName(member)), img };
  const state = actorState(member);
  const derived = derive(state, rules());
  return {
    uuid,
    name,
    img,
    ...headerView(state, derived, rules()),
    passives: PASSIVES.map((skill) => derived.skills[skill].passive),
  };
}

export function membersView(party: Actor.Implementation) {
  const leading = leadingParty() ?? party;
  return {
    passives: PASSIVES.map((skill) => t(`skill.${skill}`)),
    rows: membersOf(party).map(memberView),
    note: leading !== party && game.user.isGM && t("party.notLeading", { name: leading.name }),
  };
}
