import { derive, type Derived } from "../../core/stats/derive.ts";
import type { ActorState } from "../../core/model/state.ts";
import type { PanelPlace } from "../../core/extension/panel.ts";
import { turnView } from "../combat/tracker.ts";
import { isUsed, panelsView } from "../panels/view.ts";
import { rules } from "../world/settings.ts";
import { actorState } from "../world/state.ts";
import { enrich } from "../base/system.ts";
import { tabsView } from "./common.ts";
import { detailsView } from "./details-view.ts";
import { effectsView } from "./effects-view.ts";
import { growthView } from "./growth-view.ts";
import { headerView } from "./header-view.ts";
import { historyView } from "./history-view.ts";
import { inventoryView } from "./inventory-view.ts";
import { membersView } from "./members-view.ts";
import { playView, statBlockView } from "./play-view.ts";
import { spellsView } from "./spells-view.ts";

/** The tab that a sheet opens on. */
export type Front = "play" | "block" | "members";

export interface Showing {
  front: Front;
  page: string;
  isEditable: boolean;
  headerOnly: boolean;
}

const PLACES = ["inventory", "health", "career", "story", "details"] as const;

/** The tabs between the first and the story. */
function pagesOf({ items, system, type: kind }: ActorState): string[] {
  const casts = items.some(({ type }) => type === "spell") || Object.values(system.spells).some(({ max }) => max);
  const ruled: PanelPlace[] = kind === "character" ? ["health", "career"] : ["health"];
  return [...(casts ? ["spells"] : []), "inventory", "effects", ...ruled.filter(isUsed), "details"];
}

/** Where the rules put what they have for a tab. */
function placesOf({ front, page }: Showing): PanelPlace[] {
  if (front === "members") return page === front ? ["party"] : [];
  return page === front ? ["turn", "play"] : PLACES.filter((place) => place === page);
}

/** Only the open tab is worked out, so a long inventory costs nothing while it is out of sight. */
async function pageView(actor: Actor.Implementation, state: ActorState, derived: Derived, page: string) {
  const views: Record<string, () => unknown> = {
    play: () => playView(state, derived, rules()),
    block: () => statBlockView(state, derived, rules(), ({ system }) => enrich(system.description, actor)),
    members: () => membersView(actor),
    spells: () => spellsView(state, derived, rules()),
    effects: () => effectsView(actor, state),
    inventory: () => inventoryView(state, derived, rules()),
    details: () => detailsView(actor),
    history: () => ({ entries: historyView(actor) }),
  };
  return { [page]: await views[page]?.() };
}

export async function actorView(actor: Actor.Implementation, showing: Showing) {
  const { front, page } = showing;
  const state = actorState(actor);
  const derived = derive(state, rules());
  const header = {
    header: headerView(state, derived, rules()),
    growth: front === "play" && growthView(state, showing.isEditable),
    isCharacter: front === "play",
    isParty: front === "members",
    isGM: game.user.isGM,
    stored: actor._source.system,
    turn: turnView(state),
    pages: tabsView([front, ...(front === "members" ? ["inventory"] : pagesOf(state)), "story", "history"], page),
  };
  if (showing.headerOnly) return header;
  const places = placesOf(showing);
  const panels = places.map((place) => panelsView(place, { document: actor, actor: state }));
  return {
    ...header,
    ...(await pageView(actor, state, derived, page)),
    [places.includes("play") ? "leading" : "panels"]: panels.flat(),
  };
}
