import { formatFormula } from "../../core/dice/formula.ts";
import { readLink, type Link } from "../../core/cards/links.ts";
import { sumOf } from "../../core/base/numbers.ts";
import { Refusal } from "../../core/base/text.ts";
import { rollByClick } from "../controls/click.ts";
import { askedActors, askFor, rollLooseDamage } from "../rolls/asking.ts";
import { damageWord } from "../controls/number-views.ts";
import { pressControl } from "../controls/pressing.ts";
import { party } from "../world/state.ts";
import { SYSTEM } from "../base/system.ts";
import { selectedTokens } from "../world/tokens.ts";
import { list, say, t } from "../base/words.ts";

const PATTERN = /\[\[\/(check|skill|save|damage|heal)\s+([^\]]{1,200})\]\](?:\{([^}]+)\})?/gi;

const read = (command = "", body = "") => readLink(command.toLowerCase(), body, (kind, id) => t(`${kind}.${id}`));

function labelOf(link: Link): string {
  if ("damage" in link) {
    return list(
      link.damage.parts.map(
        ({ dice, modifiers, type }) =>
          `${formatFormula({ dice, flat: sumOf(modifiers).total })} ${damageWord(type, link.damage)}`,
      ),
    );
  }
  const { roll } = link;
  const name =
    roll.kind === "check" && roll.skill
      ? t(`skill.${roll.skill}`)
      : t(`title.${roll.kind}.${"ability" in roll ? roll.ability : ""}`);
  return roll.dc === undefined || !game.user.isGM ? name : `${t("card.dc", { dc: roll.dc })} ${name}`;
}

/** The DM's click asks the selected creatures or the party. A player's rolls for their own. */
async function follow(link: Link, event: MouseEvent): Promise<unknown> {
  if ("damage" in link) return rollLooseDamage(link.damage);
  if (game.user.isGM) return askFor(link.roll, askedActors());
  const actor = selectedTokens()[0]?.actor ?? game.user.character ?? party().find(({ isOwner }) => isOwner);
  if (!actor) throw new Refusal("noCharacter");
  return rollByClick(actor, link.roll, event);
}

function enricher([whole, command, body, label]: RegExpMatchArray): HTMLElement {
  const link = document.createElement("a");
  try {
    link.textContent = label ?? labelOf(read(command, body));
    Object.assign(link.dataset, { command, body });
    Object.assign(link, { className: "grit-link", role: "button", tabIndex: 0 });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    Object.assign(link, { textContent: whole, className: "grit-link broken" });
    link.dataset.tooltipText = say(error.text);
  }
  return link;
}

export function registerEnrichers(): void {
  const onRender = (element: HTMLElement) => {
    const { command, body } = element.querySelector<HTMLElement>(".grit-link")?.dataset ?? {};
    // Foundry may draw one element more than once, and a listener that is assigned cannot pile up.
    element.onclick = command
      ? (event) => pressControl(element.querySelector("a") ?? element, event, () => follow(read(command, body), event))
      : null;
  };
  const config = {
    id: SYSTEM,
    pattern: PATTERN,
    enricher: (match: RegExpMatchArray) => Promise.resolve(enricher(match)),
    onRender,
  };
  CONFIG.TextEditor.enrichers.push(config);
}
