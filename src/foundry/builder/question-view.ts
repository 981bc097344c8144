import { ANY_WEAPON, bundleOf } from "../../core/builder/grant.ts";
import { isOpen, type Option, type Question } from "../../core/builder/question.ts";
import type { ItemState } from "../../core/model/state.ts";
import { list, say, shown, t } from "../base/words.ts";

const CARDS = ["race", "class", "subclass", "background"];
const BLOCKS = ":is(p, div):not(td *, th *), br, li, tr, caption, h1, h2, h3, h4, h5, h6";
const BREAK = "\u2029";
const read = new Map<string, string[]>();

/** A description as plain paragraphs, without its secrets. */
export function paragraphsOf({ system: { description } }: ItemState): string[] {
  let paragraphs = read.get(description);
  if (!paragraphs) {
    const { body } = new DOMParser().parseFromString(description, "text/html");
    for (const secret of body.querySelectorAll(".secret")) secret.remove();
    for (const cell of body.querySelectorAll("th + *, td + *")) cell.prepend(" · ");
    for (const block of body.querySelectorAll(BLOCKS)) {
      block.before(BREAK);
      block.after(BREAK);
    }
    paragraphs = body.textContent
      .split(BREAK)
      .map((words) => words.replace(/\s+/g, " ").trim())
      .filter(Boolean);
    read.set(description, paragraphs);
  }
  return paragraphs;
}

function bundleName(bundle: string): string {
  const parts = bundleOf(bundle).map(({ name, quantity }) => {
    const [, category, melee] = ANY_WEAPON.exec(name) ?? [];
    if (category) return t(`builder.any.${category}${melee ? "Melee" : ""}`);
    return quantity > 1 ? `${name} × ${quantity}` : name;
  });
  return parts.join(" + ");
}

function needsOf(unmet: string[] = []): string {
  const needs = unmet.map((requirement) => {
    const [ids = "", least = ""] = requirement.toLowerCase().split(" ");
    return `${ids
      .split("/")
      .map((id) => (game.i18n.has(`GRIT.ability.${id}`) ? t(`ability.${id}`) : id))
      .join("/")} ${least}`;
  });
  return needs.length ? t("builder.needs", { scores: list(needs) }) : "";
}

/** "Fighting Style: Archery" is "Archery" under its heading. */
function labelOf({ name, item }: Option, { step }: Question): string {
  if (step === "equipment") return bundleName(name);
  return item?.type === "feature" ? name.replace(/^[^:]+: /, "") : shown(name);
}

function optionView(option: Option, question: Question) {
  const { id, item, unmet } = option;
  return {
    id,
    key: question.key,
    label: labelOf(option, question),
    img: item?.img,
    hint: item && paragraphsOf(item).slice(0, 2).join(" "),
    needs: needsOf(unmet),
    chosen: question.chosen.includes(id),
  };
}

function headingOf({ item }: Option): string {
  if (item?.type !== "spell") return "";
  return item.system.level ? t("ui.level", { level: item.system.level }) : t("builder.ask.cantrip");
}

function questionView(question: Question) {
  const { key, label, from, options, chosen, count, optional } = question;
  const headings = [...new Set(options.map(headingOf))];
  const told = options.flatMap(({ id, item }) =>
    item && chosen.includes(id) && (item.type === "feature" || CARDS.includes(item.type)) ? [item] : [],
  );
  return {
    key,
    label: say(label),
    from: from && (from.level ? `${from.name} ${from.level}` : from.name),
    tally: optional ? t("builder.optional") : t("builder.tally", { chosen: chosen.length, of: count }),
    open: isOpen(question),
    cards: options.some(({ item }) => CARDS.includes(item?.type ?? "")),
    groups: headings.map((heading) => ({
      heading: headings.length > 1 && heading,
      options: options.filter((option) => headingOf(option) === heading).map((option) => optionView(option, question)),
    })),
    told: told.map((item) => ({ name: item.name, paragraphs: paragraphsOf(item) })),
  };
}

/** Cantrips come before other spells. */
export function questionViews(questions: Question[]) {
  const rank = ({ options }: Question) =>
    Number(options.some(({ item }) => item?.type !== "spell" || item.system.level));
  return questions.toSorted((a, b) => rank(a) - rank(b)).map(questionView);
}
