import type { ActiveEffect } from "../documents/active-effect.ts";
import { classes, h, iconButton } from "../dom.ts";
import { label } from "../i18n.ts";
import { CONFIG, game } from "../state.ts";
import { getProperty } from "../utils/objects.ts";
import type { Token } from "./token.ts";

const DISPOSITIONS = ["secret", "hostile", "neutral", "friendly"];

function bar({ document, isOwner }: Token, name: string): HTMLElement | false {
  const { value = 0, max } = document.getBarAttribute(name) ?? {};
  const shown = [30, 50].includes(document.displayBars) || (document.displayBars > 0 && isOwner);
  return (
    shown &&
    max !== undefined &&
    h("meter", { class: name, value, max, low: max / 4, high: max / 2, optimum: max, "aria-label": name })
  );
}

export function tokenContents(token: Token): (HTMLElement | false)[] {
  const { document, actor } = token;
  const shown = (effect: ActiveEffect) => [false, effect.isTemporary, true][Number(effect._source.showIcon ?? 1)];
  const icons = (actor?.appliedEffects.filter(shown) ?? []).flatMap(({ img, name, flags }) =>
    img ? h("img", { src: img, alt: name, class: classes({ overlay: getProperty(flags, "core.overlay") }) }) : [],
  );
  const watchers = game.users.filter((user) => !user.isSelf && user.targets.has(token));
  return [
    document.texture.src !== null && h("img", { class: "art", src: document.texture.src, alt: "", draggable: "false" }),
    h("div", { class: "effects" }, ...icons),
    h("div", { class: "watchers" }, ...watchers.map(({ color }) => h("span", { style: `background: ${color}` }))),
    bar(token, "bar1"),
    bar(token, "bar2"),
    h("span", { class: "nameplate" }, token.name),
  ];
}

export function tokenClasses({ document, controlled, isTargeted }: Token): string {
  return `token ${DISPOSITIONS[document.disposition + 2]} ${classes({ controlled, targeted: isTargeted, unseen: document.hidden })}`;
}

/** The controls that a right click opens on an owned token. */
export function tokenHud(token: Token): HTMLElement {
  const { document, actor } = token;
  const attribute = document.getBarAttribute("bar1");
  const onchange = ({ target }: Event) => {
    const text = (target as HTMLInputElement).value.trim();
    if (!attribute || text === "" || !Number.isFinite(Number(text))) return;
    void actor?.modifyTokenAttribute(attribute.attribute, Number(text), /^[+-]/.test(text), attribute.type === "bar");
  };
  const statuses = CONFIG.statusEffects
    .filter(({ hud }) => hud !== false)
    .map(({ id, name, img }) => {
      const state = {
        class: classes({ "effect-control": true, active: actor?.statuses.has(id) }),
        "data-status-id": id,
      };
      return h("img", {
        src: img,
        alt: label(name),
        "data-tooltip-text": label(name),
        ...state,
        onclick: () => actor?.toggleStatusEffect(id),
      });
    });
  const combat = {
    "data-action": "combat",
    "aria-pressed": String(document.inCombat),
    onclick: () => document.toggleCombatant(),
  };
  return h(
    "div",
    { id: "token-hud" },
    attribute && h("input", { type: "text", name: "bar1", value: attribute.value, "aria-label": "Bar 1", onchange }),
    iconButton("bullseye", "Toggle Target", {
      "data-action": "target",
      onclick: () => token.setTarget(!token.isTargeted, { releaseOthers: false }),
    }),
    (game.user.isGM || game.combat !== null) && iconButton("shield-halved", "Toggle Combat State", combat),
    h("div", { class: "status-effects" }, ...statuses),
  );
}
