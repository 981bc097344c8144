import { getDragEventData } from "../applications/text-editor.ts";
import type { Actor } from "../documents/actor.ts";
import type { TokenDocument } from "../documents/token.ts";
import { dropAttributes, h } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { hasFocus } from "../keybindings.ts";
import { game, getDocumentClass, host, ui } from "../state.ts";
import { areaViews } from "./area-view.ts";
import { canvas } from "./canvas.ts";
import { importDropped } from "./directory.ts";
import { tokenClasses, tokenContents, tokenHud } from "./token-view.ts";
import { controlledTokens, setTargets, Token } from "./token.ts";

export interface Point {
  x: number;
  y: number;
}

const gridSize = () => game.scenes.viewed?.grid.size ?? 100;
const snap = (pixels: number) => Math.max(0, Math.floor(pixels / gridSize()) * gridSize());

/** The viewed scene as a plain grid. One scene pixel is one CSS pixel. */
export class Board {
  readonly #tokens = new Map<TokenDocument, { token: Token; element: HTMLElement }>();
  readonly #areas = h("div");
  readonly #grid = h(
    "div",
    {
      class: "grid",
      onpointerdown: (event: Event) => this.#onBackground(event),
    },
    this.#areas,
  );
  readonly element = h(
    "div",
    {
      id: "board",
      oncontextmenu: (event: Event) => event.preventDefault(),
      ...dropAttributes((event) => this.#onDrop(event)),
    },
    this.#grid,
  );
  #hudFor: Token | undefined;
  #scene = game.scenes.viewed;

  constructor() {
    host.watchers.push((type, token) => !["ChatMessage", "Setting"].includes(type) && this.draw(token));
    addEventListener("keydown", (event) => this.#onKey(event));
    this.element.addEventListener("scroll", () => {
      const { x, y } = canvas.canvasCoordinatesFromClient({ x: innerWidth / 2, y: innerHeight / 2 });
      Hooks.callAll("canvasPan", canvas, { x, y, scale: 1 });
    });
  }

  /** Where the scene's top left corner is in the window. */
  get origin(): Point {
    return this.#grid.getBoundingClientRect();
  }

  get placeables(): Token[] {
    return (game.scenes.viewed?.tokens.contents ?? []).flatMap((document) => this.tokenFor(document) ?? []);
  }

  get controlled(): Token[] {
    return [...controlledTokens];
  }

  tokenFor(document: TokenDocument): Token | undefined {
    if (game.scenes.viewed?.tokens.get(document.id) !== document) return undefined;
    if (!this.#tokens.has(document)) {
      const token = new Token(document);
      const element = h("div", {
        "data-token-id": token.id,
        onpointerdown: (event: PointerEvent) => this.#onPress(event, token),
        ondblclick: () => token.actor?.visible && token.actor.sheet?.render({ force: true }),
      });
      this.#tokens.set(document, { token, element: this.#grid.appendChild(element) });
    }
    return this.#tokens.get(document)!.token;
  }

  releaseAll(): void {
    for (const token of this.controlled) token.release();
  }

  /** Sends the browser's events for a click to whatever of the scene is at that place. */
  click(point: Point, button: number): void {
    const seen = canvas.clientCoordinatesFromCanvas(point);
    if (seen.x < 0 || seen.y < 0 || seen.x >= innerWidth || seen.y >= innerHeight)
      this.element.scrollTo(point.x - innerWidth / 2, point.y - innerHeight / 2);
    const { x: clientX, y: clientY } = canvas.clientCoordinatesFromCanvas(point);
    const target = document
      .elementsFromPoint(clientX, clientY)
      .find((each) => each.matches("#board :is(.token, .grid)"));
    if (!target) throw new Error(`(${point.x}, ${point.y}) is not on the scene.`);
    const init = { bubbles: true, cancelable: true, clientX, clientY };
    target.dispatchEvent(new PointerEvent("pointermove", { ...init, button: -1 }));
    for (const type of ["pointerdown", "pointerup", button === 0 ? "click" : "contextmenu"])
      target.dispatchEvent(new PointerEvent(type, { ...init, button }));
  }

  /** With the uuid of a token, the other tokens stay as they are drawn. */
  draw(only?: string): void {
    const [size, scene, present] = [gridSize(), game.scenes.viewed, new Set(this.placeables)];
    const changed = scene !== this.#scene;
    this.#scene = scene;
    if (changed) Hooks.callAll("canvasTearDown", canvas);
    this.#areas.replaceChildren(...(scene ? areaViews(scene) : []));
    this.#grid.style.cssText = `width: ${scene?.width ?? 0}px; height: ${scene?.height ?? 0}px; --cell: ${size}px`;
    this.#grid.querySelector("#token-hud")?.remove();
    for (const [document, { token, element }] of this.#tokens) {
      if (!present.has(token)) {
        element.remove();
        this.#tokens.delete(document);
        for (const holder of [controlledTokens, ...game.users.map((user) => user.targets)]) holder.delete(token);
        continue;
      }
      if (only && document.uuid !== only && token !== this.#hudFor) continue;
      const { x, y, width, height } = document;
      Object.assign(element, { className: tokenClasses(token), hidden: !token.isVisible });
      element.style.cssText = `left: ${x}px; top: ${y}px; width: ${width * size}px; height: ${height * size}px`;
      element.replaceChildren(...tokenContents(token).filter((child) => child !== false));
      if (token === this.#hudFor)
        this.#grid.appendChild(tokenHud(token)).style.cssText = `left: ${x + width * size}px; top: ${y}px`;
    }
    if (changed && scene) Hooks.callAll("canvasReady", canvas);
  }

  #onBackground({ target }: Event): void {
    if (target !== this.#grid) return;
    this.#hudFor = undefined;
    this.releaseAll();
    this.draw();
  }

  #onPress(down: PointerEvent, token: Token): void {
    this.#hudFor = down.button === 2 && token.isOwner ? token : undefined;
    if (!token.controlled) token.control({ releaseOthers: !down.shiftKey });
    this.draw();
    const onRelease = (up: PointerEvent) => {
      const cells = (pixels: number) => Math.round(pixels / gridSize()) * gridSize();
      const [x, y] = [token.document.x + cells(up.x - down.x), token.document.y + cells(up.y - down.y)];
      if (x !== token.document.x || y !== token.document.y)
        void token.document.move({ x: Math.max(0, x), y: Math.max(0, y) }, { method: "dragging" });
    };
    if (down.button === 0 && token.isOwner) addEventListener("pointerup", onRelease, { once: true });
  }

  #onKey(event: KeyboardEvent): void {
    if (hasFocus()) return;
    const hovered = [...this.#tokens.values()].find(({ element }) => element.matches(":hover"))?.token;
    if (event.code === "KeyT" && hovered) hovered.setTarget(!hovered.isTargeted, { releaseOthers: !event.shiftKey });
    else if (event.code === "KeyT") setTargets(game.user, []);
    else if (event.code === "Delete" && game.user.isGM)
      for (const token of this.controlled) void token.document.delete();
  }

  async #onDrop(event: DragEvent): Promise<void> {
    const data = Object.assign(getDragEventData(event), canvas.canvasCoordinatesFromClient(event));
    if (!Hooks.call("dropCanvasData", canvas, data, event) || data.type !== "Actor") return;
    if (!game.user.can("TOKEN_CREATE")) return void ui.notifications.warn("You may not create tokens.");
    const actor = (await importDropped("Actor", data.uuid)) as Actor | undefined;
    const parent = game.scenes.viewed;
    const token = await actor?.getTokenDocument({ x: snap(data.x), y: snap(data.y) }, { parent });
    if (token) await getDocumentClass("Token").create(token, { parent });
  }
}
