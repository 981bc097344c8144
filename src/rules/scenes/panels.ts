import { text, type ActorState, type Button, type Panel, type View } from "../../core/index.ts";
import { isAble } from "./active-check.ts";
import { isKnownDead } from "./deaths.ts";
import { designButtons, newDesign } from "./design-form.ts";
import { creatureField, creaturesAround, field } from "./forms.ts";
import type { Kind } from "./kind.ts";
import { kindsOf, sceneChecksOf } from "./lookup.ts";
import { tracker } from "./tracker.ts";

/** Without a `target`, the form asks for one if the kind needs it. */
function startButtons(view: View, kind: Kind, target?: ActorState): Button[] {
  const { sender } = view.game;
  const around = creaturesAround(view);
  const own = kind.form(view.game, target, around);
  const rank = (actor: ActorState) => 2 * Number(kind.suits?.(actor) ?? false) + Number(actor.uuid !== target?.uuid);
  const leads = around
    .filter((actor) => isAble(actor) && [actor, target].some((one) => one && sender.owns(one.uuid)))
    .toSorted((a, b) => rank(b) - rank(a));
  if (!own || (kind.dm && !sender.dm) || (kind.roles.includes("lead") && !leads.length)) return [];
  const form = [
    ...(kind.roles.includes("lead") ? [creatureField("lead", leads)] : []),
    ...(kind.roles.includes("target") && !target ? [creatureField("target", around)] : []),
    ...own,
    ...(sender.dm ? [field("secret", "switch")] : []),
  ];
  const args = { kind: kind.id, target: target?.uuid };
  return [{ label: kind.name, icon: kind.icon, command: "scene-start", actor: "", args, form }];
}

export function buttonsOn(view: View, target: ActorState): Button[] {
  return kindsOf(view.game)
    .filter(({ dm, raises = false }) => !dm && raises === isKnownDead(target))
    .flatMap((kind) => startButtons(view, kind, target));
}

export function windowPanels(view: View): Panel[] {
  const { game } = view;
  const onCreatures = creaturesAround(view)
    .map((actor) => ({ id: "creature", label: actor.name, img: actor.img, buttons: buttonsOn(view, actor) }))
    .filter(({ buttons }) => buttons.length);
  const ofTheDM = kindsOf(game)
    .filter(({ dm }) => dm && game.sender.dm)
    .map((kind) => ({
      id: "design",
      label: kind.name,
      buttons: [
        ...startButtons(view, kind).map((button) => ({ ...button, label: text("scene.act.start") })),
        ...designButtons(game, kind.id),
      ],
    }));
  const lines = [...onCreatures, ...ofTheDM];
  return [
    ...sceneChecksOf(game).map((sceneCheck) => tracker(sceneCheck, view)),
    {
      id: "scene-starts",
      label: text("scene.starts"),
      notes: [text("scene.startsHint")],
      lines,
      buttons: [newDesign()],
    },
  ];
}

export function screenPanels(view: View): Panel[] {
  return sceneChecksOf(view.game)
    .filter(({ scene }) => !scene.aside)
    .map((sceneCheck) => tracker(sceneCheck, view));
}
