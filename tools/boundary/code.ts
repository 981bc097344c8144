import path from "node:path";
import { SyntaxKind, type Node } from "typescript/ast";
import * as is from "typescript/ast/is";
import { API, type Checker, type Symbol as Named, type Type } from "typescript/sync";
import { root } from "../paths.ts";
import type { Reach } from "./reach.ts";

const DECLARATION = /fvtt-types\/src\/foundry\/(?:client\/|common\/)?(.+?)(?:\/?_module|\/_types)?\.d\.mts$/;
const SELECTING = /^(querySelector|querySelectorAll|closest|matches)$/;

/** The file of the types package that declares something, without the folders that only say who runs it. */
function homeOf(symbol: Named | undefined): string | undefined {
  return symbol?.declarations.map((handle) => DECLARATION.exec(handle.path)?.[1]).find(Boolean);
}

const isOurs = (symbol: Named) =>
  symbol.declarations.some((handle) => !/\/(node_modules|fvtt-types)\//.test(handle.path));

/** Asks the compiler where each name in the code comes from. */
class CodeReader {
  file = "";
  #position = 0;

  constructor(
    readonly checker: Checker,
    readonly reach: Reach,
  ) {}

  visit(node: Node): void {
    this.#position = node.pos;
    if (is.isTypeNode(node) && !is.isExpressionWithTypeArguments(node)) return;
    if (is.isInterfaceDeclaration(node) || is.isModuleDeclaration(node) || is.isImportDeclaration(node)) return;
    if (is.isPropertyAccessExpression(node)) this.#member(this.checker.getSymbolAtLocation(node.name));
    else if (is.isElementAccessExpression(node)) this.#element(node);
    else if (is.isIdentifier(node)) this.#global(node);
    else if (is.isObjectBindingPattern(node)) this.#keys(node.elements, this.checker.getTypeAtLocation(node));
    else if (is.isObjectLiteralExpression(node)) this.#keys(node.properties, this.checker.getContextualType(node));
    else if (is.isClassDeclaration(node)) this.#overrides(node);
    else if (is.isCallExpression(node)) this.#call(node);
    else if (is.isAsExpression(node)) this.#cast(node);
    node.forEachChild((child) => this.visit(child));
  }

  #member(symbol: Named | undefined): void {
    const home = homeOf(symbol);
    if (!home || !symbol) return;
    // The tags are those of all overloads together, so a member that has several is not judged by them.
    const deprecated =
      symbol.declarations.length === 1 && symbol.getJsDocTags(this.checker).some(({ name }) => name === "deprecated");
    this.reach.add(`${home}#${symbol.name}`, `${this.file}:${this.#position}:${symbol.name}`, deprecated);
  }

  #element({ expression, argumentExpression }: { expression: Node; argumentExpression: Node }): void {
    const type = this.checker.getTypeAtLocation(expression);
    for (const key of type ? this.#texts(argumentExpression) : [])
      this.#member(this.checker.getPropertyOfType(type!, key));
  }

  #global(node: Node): void {
    if (is.isPropertyAccessExpression(node.parent) && node.parent.name === node) return;
    const symbol = this.checker.getSymbolAtLocation(node);
    if (symbol?.declarations.some((handle) => handle.path.includes("/fvtt-types/")) && !isOurs(symbol))
      if (this.checker.getParentOfSymbol(symbol)?.name === "__global") this.reach.add(symbol.name, this.file);
  }

  #keys(members: readonly Node[], type: Type | undefined): void {
    const whole = type && this.checker.getNonNullableType(type);
    for (const member of whole ? members : []) {
      const { propertyName, name } = member as { propertyName?: Node; name?: Node };
      const key = propertyName ?? name;
      if (!key || !is.isIdentifier(key)) continue;
      for (const one of whole?.isUnionType() ? whole.getTypes() : [whole!])
        this.#member(this.checker.getPropertyOfType(one, key.text));
    }
  }

  #overrides(node: Extract<Node, object> & { members: readonly Node[]; heritageClauses?: readonly Node[] }): void {
    const base = (node.heritageClauses?.[0] as { types?: { expression: Node }[] } | undefined)?.types?.[0];
    if (!base) return;
    const has = (member: Node, kind: SyntaxKind) =>
      (member as { modifiers?: Node[] }).modifiers?.some((modifier) => modifier.kind === kind);
    for (const member of node.members.filter((one) => has(one, SyntaxKind.OverrideKeyword))) {
      const side = has(member, SyntaxKind.StaticKeyword) ? base.expression : (base as unknown as Node);
      this.#keys([member], this.checker.getTypeAtLocation(side));
    }
  }

  #call({ expression, arguments: [first, second] }: { expression: Node; arguments: readonly Node[] }): void {
    if (!first || !is.isPropertyAccessExpression(expression)) return;
    const called = expression.getText();
    if (/^Hooks\.(on|once)$/.test(called)) for (const name of this.#texts(first)) this.reach.add(name, this.file);
    else if (called.startsWith("game.settings.") && second && first.getText() === '"core"')
      for (const key of this.#texts(second)) this.reach.add(`core.${key}`, this.file);
    else if (SELECTING.test(expression.name.text)) this.reach.selects(first.getText(), this.file);
  }

  /** Every text that an expression can be, before any cast. */
  #texts(node: Node): string[] {
    if (is.isAsExpression(node)) return this.#texts(node.expression);
    const type = this.checker.getTypeAtLocation(node);
    const all = type?.isUnionType() ? type.getTypes() : [type];
    return all.map((one) => (one?.isStringLiteralType() ? one.value : node.getText()));
  }

  /** A cast of Foundry's object to a type of our own reaches members that the types package does not vouch for. */
  #cast(node: Node & { expression: Node }): void {
    let operand = node.expression;
    while (is.isAsExpression(operand)) operand = operand.expression;
    if (operand.getText().endsWith(".system")) return;
    const [from, to] = [operand, node].map((one) => this.checker.getTypeAtLocation(one));
    if (!from || !to) return;
    const theirs = this.checker.getNonNullableType(from) ?? from;
    const isFoundrys = (type: Type) => this.checker.getPropertiesOfType(type).some(homeOf);
    // What our own subclasses add is not Foundry's.
    if (!isFoundrys(theirs) || (isFoundrys(to) && !to.isIntersectionType())) return;
    for (const member of this.checker.getPropertiesOfType(to).filter(isOurs)) {
      const declared = this.checker.getPropertyOfType(theirs, member.name);
      if (declared) this.#member(declared);
      else this.reach.add(member.name, this.file);
    }
  }
}

export function readCode(reach: Reach, config = path.join(root, "tsconfig.json")): void {
  const api = new API({ cwd: root });
  try {
    const { program, checker } = api.createSnapshot({ openProjects: [config] }).getConfiguredProject(config)!;
    const reader = new CodeReader(checker, reach);
    for (const name of program.getSourceFileNames()) {
      reader.file = path.relative(root, name).replaceAll(path.sep, "/");
      if (reader.file.startsWith("src/foundry/")) reader.visit(program.getSourceFile(name)!);
    }
  } finally {
    api.close();
  }
}
