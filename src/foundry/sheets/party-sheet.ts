import { RESTS } from "../../core/commands/command-schema.ts";
import { Refusal } from "../../core/base/text.ts";
import { askDialog } from "../controls/ask-dialog.ts";
import { askForm } from "../controls/dialogs.ts";
import { actionsOf } from "../controls/controls.ts";
import { dispatch } from "../commands/dispatch.ts";
import { forClick } from "../base/refusals.ts";
import { t } from "../base/words.ts";
import { findActor, isCreature, membersOf } from "../world/state.ts";
import { actorParts, GritActorSheet } from "./actor-sheet.ts";
import { editable, openSheet } from "./common.ts";
import type { SheetOptions } from "./life-cycle.ts";
import { inTurn, store } from "./saving.ts";

const uuidsOf = (party: Actor.Implementation) => membersOf(party).map(({ uuid }) => uuid);

/** Resolves to the uuid of a creature that is not yet in the party. Characters are listed first. */
async function askForMember(party: Actor.Implementation): Promise<string | undefined> {
  const members = membersOf(party);
  const choices = game.actors
    .filter((actor) => isCreature(actor) && !members.includes(actor))
    .toSorted((a, b) => a.type.localeCompare(b.type) || a.name.localeCompare(b.name))
    .map(({ uuid, name }) => ({ id: uuid, label: name }));
  if (!choices.length) throw new Refusal("nobodyLeft");
  const fields = [{ name: "member", label: t("party.who"), choices }];
  return (await askForm(t("party.add"), "apps/fields", { fields }, { add: "ui.add" }))?.one("member");
}

function setMembers(sheet: PartySheet, change: (members: string[]) => string[]): Promise<unknown> {
  if (!game.user.isGM) throw new Refusal("dmOnly");
  const party = editable(sheet);
  return inTurn(party, () => store(party, "system.members", [...new Set(change(uuidsOf(party)))]));
}

export class PartySheet extends GritActorSheet {
  static override DEFAULT_OPTIONS: SheetOptions = {
    classes: ["grit-party"],
    position: { width: 760, height: 560 },
    actions: actionsOf<PartySheet>({
      openMember: (_sheet, { uuid = "" }) => openSheet(findActor(uuid)),
      async addMember(sheet) {
        const picked = await askForMember(sheet.actor);
        if (picked) await setMembers(sheet, (members) => [...members, picked]);
      },
      removeMember: (sheet, { uuid }) => setMembers(sheet, (members) => members.filter((member) => member !== uuid)),
      restTogether: ({ actor }, { kind }) =>
        dispatch({
          type: "rest",
          actors: uuidsOf(actor),
          kind: RESTS.find((id) => id === kind) ?? "short",
          call: true,
        }),
      ask: ({ actor }) => askDialog(membersOf(actor)),
      split(sheet) {
        const members = uuidsOf(editable(sheet));
        if (!members.length) throw new Refusal("noMembers");
        return dispatch({ type: "split", actor: sheet.actor.uuid, members });
      },
    }),
  };

  static override PARTS = actorParts("actor/party-header");

  protected readonly front = "members";

  protected override async _onDropDocument(event: DragEvent, dropped: foundry.abstract.Document.Any): Promise<null> {
    if (!(dropped instanceof Actor)) return super._onDropDocument(event, dropped);
    await forClick(() => {
      if (!isCreature(findActor(dropped.uuid))) throw new Refusal("notAMember", { name: dropped.name });
      return setMembers(this, (members) => [...members, dropped.uuid]);
    });
    return null;
  }
}
