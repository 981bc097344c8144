import { SKILLS } from "../../core/model/config.ts";
import { writeFormula } from "../../core/dice/formula.ts";
import type { ItemState } from "../../core/model/state.ts";
import { signed } from "../../core/base/numbers.ts";
import { text } from "../../core/base/text.ts";
import { formulaOrNothing } from "../../core/creature/values.ts";
import { figuresOf, type Figures } from "../figures.ts";
import { capitalized, escaped, paragraph } from "../imported.ts";
import { writtenPart } from "./damage.ts";
import { formulaOf } from "./formula.ts";
import { note, type Scope } from "./job.ts";
import { among, isJson, numeric, peek, records, words, type Json } from "./json.ts";
import { nameAt } from "./links.ts";

const ENRICHER = /\[\[(\/[a-z]+|lookup|language)\b([^[\]]{0,300})\]\](?:\{([^{}]{0,300})\})?/gi;
const REFERENCE =
  /(?:&(?:amp;)?Refer+ence|@(?:UUID|Embed|Compendium)(?=\[(?:Compendium\.)?dnd))\[([^[\]]{0,300})\](?:\{([^{}]{0,300})\})?/gi;
/** A sum that dnd5e fills in with data which our texts do not have. */
const INLINE = /\[\[(?!\/)(?=[^[\]]{0,300}@)([^[\]]{1,300})\]\]/g;
const FOUNDRYS_OWN = /^\/(r|roll|gmr|gmroll|br|broll|blindroll|sr|selfroll|pr|publicroll)$/;

const plain = (value: string) => paragraph(value).slice("<p>".length, -"</p>".length);
const option = (body: string, key: string) => new RegExp(`\\b${key}="?([^\\s"]+)`).exec(body)?.[1];
const bare = (body: string) => body.replace(/\b(activity|format|attackMode|average|extended|rules)(=\S+)?/g, "").trim();

export function withoutTags(html: string): string {
  return html.replace(/<[^<>]*>/g, " ").replace(/\s+/g, " ");
}

function activityFor({ piece }: Scope, body: string, has: (activity: Json) => unknown): Json | undefined {
  const all = records(piece?.source, "system.activities");
  return all.find(({ _id }) => _id === (option(body, "activity") ?? null)) ?? all.find(has);
}

/** The figures of the action that an activity became. */
function figuresFor({ job, piece }: Scope, activity: Json | undefined, has: (figures: Figures) => unknown) {
  const item: ItemState | undefined = piece?.item;
  if (!item || !job.owner) return undefined;
  const name = words(activity, "name");
  const actions = item.system.actions.toSorted((a, b) => Number(b.name === name) - Number(a.name === name));
  return actions.flatMap((action) => figuresOf(job.actor, item, action) ?? []).find(has);
}

function lookedUp(scope: Scope, body: string): string | undefined {
  const { job, piece } = scope;
  const path = /@([\w.-]+)/.exec(body)?.[1] ?? "";
  const activity = option(body, "activity") ? activityFor(scope, body, () => false) : undefined;
  if (path === "save.dc.value")
    return String(figuresFor(scope, activity, ({ save }) => save)?.save?.dc ?? words(activity, "save.dc.formula"));
  const stored =
    peek(activity, path) ?? peek(job.owner?.system, path) ?? peek(piece?.source.system, path.replace(/^item\./, ""));
  const named = path === "name" ? job.owner && job.actor.name : path === "item.name" ? piece?.item.name : stored;
  const value = typeof named === "string" || typeof named === "number" ? String(named) : sumNow(scope, `@${path}`);
  return (
    value &&
    (/\blowercase\b/.test(body) ? value.toLowerCase() : /\bcapitalize\b/.test(body) ? capitalized(value) : value)
  );
}

/** A formula in numbers, which is all that a link in a text can roll. Its troubles are no news for the report. */
function sumNow({ job, piece }: Scope, formula: string): string | undefined {
  const ours = formulaOf({ job: { ...job, notes: [] }, piece }, formula);
  if (!ours || (!job.owner && ours.includes("@"))) return undefined;
  return writeFormula(formulaOrNothing(job.actor, ours));
}

/** A roll's link in a text has no actor to read `@paths` from. */
function withNumbers(scope: Scope, link: string, body: string): string {
  const [formula = ""] = body.split("#");
  const sum = formula.includes("@") && sumNow(scope, formula);
  return sum ? link.replace(formula, ` ${sum} `) : link;
}

function damageText(scope: Scope, command: string, body: string): string | undefined {
  const link = command === "/damage" ? "damage" : "heal";
  const [, given, type = ""] = /^(.*?)((?:\s+(?:type=)?[a-z/|]{4,})*)$/.exec(bare(body).replace("formula=", "")) ?? [];
  if (given && /[\d@]/.test(given)) {
    const sum = sumNow(scope, given);
    return (
      sum && `[[/${link} ${sum} ${link === "damage" ? (/[a-z]+/.exec(type.replace("type=", ""))?.[0] ?? "") : ""}]]`
    );
  }
  const activity = activityFor(
    scope,
    body,
    (one) => one.type === "attack" || one.healing || peek(one, "damage.parts.0"),
  );
  const base = activity?.type === "attack" ? peek(scope.piece?.source, "system.damage.base") : activity?.healing;
  const written = [...(isJson(base) ? [base] : []), ...records(activity, "damage.parts")]
    .map((part) => ({ formula: writtenPart(part), type: among(part, "types")[0] ?? "" }))
    .filter(({ formula }) => formula);
  const parts = figuresFor(scope, activity, ({ damage }) => damage.length)?.damage.slice(0, written.length) ?? written;
  const sum = parts.map(({ formula, type: kind }) => plain(`${formula} ${kind}`.trim())).join(" plus ");
  return /\bextended\b/.test(body) ? `Hit: ${sum} damage` : sum;
}

function rollText(scope: Scope, command: string, body: string): string | undefined {
  const dc = option(body, "dc");
  const fixed =
    dc && numeric(dc) === undefined ? body.replace(`dc=${dc}`, () => `dc=${sumNow(scope, dc) ?? ""}`) : body;
  const named =
    /\b(str|dex|con|int|wis|cha|ability=|skill=)/i.test(body) ||
    Object.keys(SKILLS).some((id) => body.toLowerCase().includes(id));
  if (named && command !== "/tool") return `[[${command} ${bare(fixed)}]]`;
  const save = figuresFor(
    scope,
    activityFor(scope, body, (one) => one.save),
    (figures) => figures.save,
  )?.save;
  if (command === "/save" && save) return `[[/save ${save.ability} ${save.dc}]]`;
  const check = activityFor(scope, body, (one) => one.check)?.check;
  const what = words(check, "associated.0") || words(check, "ability");
  return command === "/check" && what
    ? `[[/check ${plain(what)} ${numeric(peek(check, "dc.formula")) ?? ""}]]`
    : undefined;
}

function enriched(scope: Scope, command: string, body: string): string | undefined {
  if (command === "lookup") return plain(lookedUp(scope, body) ?? "") || undefined;
  if (/^\/(damage|heal|healing)$/.test(command)) return damageText(scope, command, body);
  if (/^\/(save|check|skill|tool)$/.test(command)) return rollText(scope, command, body);
  if (command === "/item") {
    const id = /Item\.(\w+)|^\s*\.?(\w{16})\b/.exec(body);
    const held = scope.job.pieces.find(({ source }) => source._id === (id?.[1] ?? id?.[2] ?? null));
    return held && plain(held.item.name);
  }
  if (command !== "/attack") return undefined;
  const attack = figuresFor(
    scope,
    activityFor(scope, body, () => false),
    (figures) => figures.attack !== undefined,
  )?.attack;
  return attack === undefined ? "Attack" : `${signed(attack)} to hit`;
}

/** dnd5e's own enrichers and its compendiums' links would show as raw code here, so they become words or our links. */
export function proseOf(scope: Scope, html: string): string {
  return html
    .replace(ENRICHER, (whole, command: string, body: string, label?: string) => {
      if (FOUNDRYS_OWN.test(command)) return withNumbers(scope, whole, body);
      const found = enriched(scope, command.toLowerCase(), body);
      if (label && command !== "lookup") return found?.startsWith("[[") ? `${found}{${label}}` : label;
      return found ?? label ?? bare(body).replace(/\w+=|[@"]/g, "");
    })
    .replace(INLINE, (_whole, formula: string) => plain(sumNow(scope, formula) ?? formula))
    .replace(REFERENCE, (whole, body: string, given?: string) => {
      note({ job: scope.job }, text("import.note.links"));
      const name = nameAt(scope.job, body);
      const label = given ?? (name && plain(name));
      if (label || !whole.startsWith("@")) return label ?? capitalized(body.replace(/\s*apply=\w+|\w+=/g, ""));
      // With no label, the link itself is all there is. It works wherever that compendium is at hand.
      return whole.replace(/^@Embed\[(\S*?)(\s[^\]]*)?\]/i, "@UUID[$1]");
    });
}

/** Words that dnd5e keeps in fields of their own, and that we keep under the description. */
export function asidesOf(scope: Scope, source: Json): string {
  const activities = records(source, "system.activities");
  const fields = [
    words(source, "system.requirements"),
    ...[source.system, ...activities].flatMap((holder) =>
      [
        "activation.condition",
        "description.chatFlavor",
        "target.affects.special",
        "range.special",
        "duration.special",
      ].map((path) => words(holder, path)),
    ),
  ];
  const rolls = activities.flatMap((activity) => {
    const formula = words(activity, "roll.formula");
    const name = words(activity, "roll.name").replace(/[{}]/g, "");
    if (!formula) return [];
    const sum = sumNow(scope, formula);
    return sum ? `<p>${plain(name)} [[/r ${sum}]]</p>` : paragraph(`${name} ${formula}`.trim());
  });
  return [...new Set([...fields.map((field) => field && `<p>${proseOf(scope, escaped(field))}</p>`), ...rolls])].join(
    "",
  );
}
