import { readFileSync } from "node:fs";
import path from "node:path";
import Handlebars from "handlebars";
import { compile } from "sass";
import { globSync } from "tinyglobby";
import { root } from "../paths.ts";
import type { Reach } from "./reach.ts";

const BUILT_IN = ["if", "unless", "each", "with", "lookup", "log"];
/** Written alone, one of these calls Foundry's helper even where the context has a value of that name. */
const HIDING = "checked disabled concat editor ifThen localize numberFormat object eq ne lt gt lte gte not and or";

function sources(...patterns: string[]): [file: string, text: string][] {
  return globSync(patterns, { cwd: root }).map((file) => [file, readFileSync(path.join(root, file), "utf8")]);
}

type Call = Pick<hbs.AST.MustacheStatement, "path" | "params" | "hash">;

class HelperFinder extends Handlebars.Visitor {
  readonly names: string[] = [];

  #note({ path: called, params, hash }: Call): void {
    const name = String((called as hbs.AST.PathExpression).original);
    if (!params.length && !hash) {
      if (HIDING.split(" ").includes(name)) this.names.push(`${name} alone`);
    } else if (!BUILT_IN.includes(name)) this.names.push(name);
  }

  override MustacheStatement(call: hbs.AST.MustacheStatement): void {
    this.#note(call);
    super.MustacheStatement(call);
  }

  override BlockStatement(call: hbs.AST.BlockStatement): void {
    this.#note(call);
    super.BlockStatement(call);
  }

  override SubExpression(call: hbs.AST.SubExpression): void {
    this.#note(call);
    super.SubExpression(call);
  }
}

/** Helpers, custom elements, tooltips and Foundry's own files. */
export function readTemplates(reach: Reach): void {
  for (const [file, text] of sources("templates/**/*.hbs")) {
    const finder = new HelperFinder();
    finder.accept(Handlebars.parse(text));
    for (const name of finder.names) reach.add(`{{${name}}}`, file);
  }
  for (const [file, text] of sources("templates/**/*.hbs", "src/foundry/**/*.ts")) {
    for (const [, tag] of text.matchAll(/<([a-z]+-[a-z-]+)[\s>]/g)) reach.add(`<${tag}>`, file);
    for (const [name] of text.matchAll(/data-tooltip[a-z-]*|(?<=")(?:icons|sounds|templates)\/[\w/.-]+/g))
      reach.add(name, file);
    for (const [name] of text.matchAll(/\bfa-(?:solid|regular|light|thin|duotone|brands)\b|(?<=")core\.\w+/g))
      reach.add(name, file);
  }
}

/** A variable that we never set is Foundry's, and so is a class or an id that we select and never write. */
export function readStyles(reach: Reach): void {
  const file = "styles/grit5e.scss";
  const { css } = compile(path.join(root, file));
  for (const [, selector = ""] of css.matchAll(/^\s*([^@{};\n][^{};]*)\{/gm)) reach.selects(selector, file);

  const written = sources("templates/**/*.hbs", "src/**/*.ts")
    .map(([, text]) => text.replaceAll(/\b(querySelector(All)?|closest|matches)(<.*?>)?\(\s*(["'`]).*?\4/g, ""))
    .join("\n");
  const attributes = [...written.matchAll(/\b(?:class|id)="((?:\{\{.*?\}\}|[^"])*)"|"([\w -]+)"/g)];
  const ours = new Set(attributes.flatMap(([, attribute, literal]) => (attribute ?? literal ?? "").split(/[^\w-]+/)));
  // Some names are finished when they are drawn, as "is-{{state}}" is.
  const starts = [
    "grit",
    ...[...written.matchAll(/[" `]([a-z]{2}[\w-]*)(?:\{\{(?![#/]|else)|\$\{)/g)].map(([, start = ""]) => start),
  ];
  const isOurs = (name: string) => ours.has(name) || starts.some((start) => name.startsWith(start));
  for (const [name, where] of reach.selected) if (!isOurs(name.slice(1))) reach.add(name, where);
  for (const [, name = ""] of (css + written).matchAll(/var\((--[\w-]+)/g))
    if (!(css + written).includes(`${name}:`) && !written.includes(`"${name}"`)) reach.add(name, file);
}

export function readManifestKeys(reach: Reach): void {
  for (const [file, text] of sources("system.json"))
    for (const key of Object.keys(JSON.parse(text) as object)) reach.add(key, file);
}
