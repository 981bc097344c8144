import { Refusal } from "../../core/base/text.ts";
import { askForm } from "../controls/dialogs.ts";
import { isCreature, membersOf } from "../world/state.ts";
import { t } from "../base/words.ts";

/** Resolves to the uuid of a creature that is not yet in the party. Characters are listed first. */
export async function askForMember(party: Actor.Implementation): Promise<string | undefined> {
  const members = membersOf(party);
  const choices = game.actors
    .filter((actor) => isCreature(actor) && !members.includes(actor))
    .toSorted((a, b) => a.type.localeCompare(b.type) || a.name.localeCompare(b.name))
    .map(({ uuid, name }) => ({ id: uuid, label: name }));
  if (!choices.length) throw new Refusal("nobodyLeft");
  const fields = [{ name: "member", label: t("party.who"), choices }];
  return (await askForm(t("party.add"), "apps/fields", { fields }, { add: "ui.add" }))?.one("member");
}
