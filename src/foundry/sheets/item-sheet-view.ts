import { isVeiled, unveiled } from "../../core/extension/disguise.ts";
import { panelsView } from "../panels/view.ts";
import { rules } from "../world/settings.ts";
import { actorState, itemState } from "../world/state.ts";
import { t } from "../base/words.ts";
import { editorView, tabsView } from "./common.ts";
import { actionForms } from "./forms.ts";
import { historyView } from "./history-view.ts";
import { itemDetailsView, itemHeaderView } from "./item-view.ts";

/** `hidden` is for one who may know only what has been learned of the item. */
export async function itemSheetView(item: Item.Implementation, chosen: string, hidden: boolean) {
  const state = itemState(item);
  const limited = item.limited && !item.pack;
  const page = hidden ? "known" : limited ? "description" : chosen;
  const shown = hidden ? state : unveiled(state);
  const placed = page === "details" || (hidden && !limited);
  return {
    name: shown.name,
    img: shown.img,
    locked: hidden,
    canAdd: !item.actor && !limited && game.actors.some(({ isOwner }) => isOwner),
    canArrange: item.actor?.isOwner && !item.pack,
    cover: !hidden && isVeiled(state) && t("veil.seenAs", { name: state.name }),
    header: !limited && itemHeaderView(shown, rules()),
    pages: tabsView(limited || hidden ? [] : ["description", "details", "actions", "history"], page),
    editor: page === "description" && (await editorView(item, "system.description")),
    panels:
      placed &&
      panelsView("item", {
        document: hidden ? undefined : item,
        item: state,
        actor: item.actor ? actorState(item.actor) : undefined,
      }),
    details: page === "details" && itemDetailsView(item, state),
    uses: page === "actions" && actionForms(item),
    history: page === "history" && { entries: historyView(item) },
  };
}
