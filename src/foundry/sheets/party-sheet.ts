import { RESTS } from "../../core/commands/command-schema.ts";
import { Refusal } from "../../core/base/text.ts";
import { actionsOf } from "../controls/controls.ts";
import { dispatch } from "../commands/dispatch.ts";
import { forClick } from "../base/refusals.ts";
import { findActor, isCreature, membersOf } from "../world/state.ts";
import { actorParts, GritActorSheet, type SheetOptions } from "./actor-sheet.ts";
import { editable, openSheet } from "./common.ts";

const uuidsOf = (party: Actor.Implementation) => membersOf(party).map(({ uuid }) => uuid);

async function setMembers(sheet: PartySheet, change: (members: string[]) => string[]): Promise<unknown> {
  if (!game.user.isGM) throw new Refusal("dmOnly");
  const party = editable(sheet);
  const { inTurn, store } = await import("./saving.ts");
  return inTurn(party, () => store(party, "system.members", [...new Set(change(uuidsOf(party)))]));
}

export class PartySheet extends GritActorSheet {
  static override DEFAULT_OPTIONS: SheetOptions = {
    classes: ["grit-party"],
    position: { width: 760, height: 560 },
    actions: actionsOf<PartySheet>({
      openMember: (_sheet, { uuid = "" }) => openSheet(findActor(uuid)),
      async addMember(sheet) {
        const picked = await (await import("./member-dialog.ts")).askForMember(sheet.actor);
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
      ask: async ({ actor }) => (await import("../controls/ask-dialog.ts")).askDialog(membersOf(actor)),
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
