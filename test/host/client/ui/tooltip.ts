import { closest, h } from "../dom.ts";
import { label } from "../i18n.ts";
import { game } from "../state.ts";
import { knownOptions, namespace } from "../strict.ts";
import { cleanHTML } from "../utils/text.ts";

const DELAY = 500;

function show(tooltip: HTMLElement, target: HTMLElement, text?: string): void {
  const { tooltip: key, tooltipText, tooltipHtml }: DOMStringMap = text ? { tooltipText: text } : target.dataset;
  if (tooltipHtml ?? key) tooltip.innerHTML = cleanHTML(tooltipHtml ?? label(key));
  else tooltip.textContent = tooltipText ?? target.ariaLabel;
  if (!target.isConnected || !tooltip.textContent) return;
  tooltip.classList.add("active");
  const { left, width, top, bottom } = target.getBoundingClientRect();
  const fitsBelow = bottom + tooltip.offsetHeight + 6 < innerHeight;
  tooltip.style.left = `${Math.max(4, Math.min(left + (width - tooltip.offsetWidth) / 2, innerWidth - tooltip.offsetWidth - 4))}px`;
  tooltip.style.top = `${fitsBelow ? bottom + 6 : top - tooltip.offsetHeight - 6}px`;
}

/** Finds a missing translation without waiting for a pointer to rest on it. */
export function checkTooltips(root: HTMLElement): void {
  for (const element of root.querySelectorAll<HTMLElement>("[data-tooltip]")) label(element.dataset.tooltip);
}

export function createTooltip(): HTMLElement {
  const tooltip = h("aside", { id: "tooltip", role: "tooltip" });
  let timer: ReturnType<typeof setTimeout> | undefined;
  const hide = () => {
    clearTimeout(timer);
    tooltip.classList.remove("active");
  };
  addEventListener("pointerdown", hide, { capture: true });
  addEventListener("pointerover", (event) => {
    hide();
    const target = closest(event, "[data-tooltip], [data-tooltip-text], [data-tooltip-html]");
    if (target) timer = setTimeout(() => show(tooltip, target), DELAY);
  });
  const activate = (target: HTMLElement, options: { text?: string } = {}) => {
    knownOptions("TooltipManager#activate", options, "text");
    show(tooltip, target, options.text);
  };
  Object.assign(game, { tooltip: namespace("game.tooltip", { activate, deactivate: hide }) });
  return tooltip;
}
