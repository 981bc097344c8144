/** In pixels. The style sheet reads it as `--row`. */
const ROW = 40;
/** Rows kept beyond each edge, so that the keyboard always has a next one to go to. */
const SPARE = 3;

/** A list that has elements only for the rows in view. A row that stays in view keeps its element, and so its focus. */
export class VirtualList<Item> {
  readonly #scroller: HTMLElement;
  readonly #list: HTMLElement;
  readonly #makeRow: (item: Item) => HTMLElement;
  #watched: { page: Window; resizes: ResizeObserver } | undefined;
  #items: readonly Item[] = [];
  #rows = new Map<Item, HTMLElement>();

  /** `list` is the only child of the element that scrolls. */
  constructor(list: HTMLElement, makeRow: (item: Item) => HTMLElement) {
    this.#list = list;
    this.#scroller = list.parentElement ?? list;
    this.#makeRow = makeRow;
    list.style.setProperty("--row", `${ROW}px`);
    this.#scroller.addEventListener("scroll", () => this.#draw(), { passive: true });
  }

  /** The rows that are drawn now. */
  get rows(): ReadonlyMap<Item, HTMLElement> {
    return this.#rows;
  }

  show(items: readonly Item[], { keepPlace = false } = {}): void {
    if (!keepPlace) this.#scroller.scrollTop = 0;
    this.#items = items;
    this.#list.style.height = `${items.length * ROW}px`;
    this.#draw();
  }

  stop(): void {
    this.#watched?.resizes.disconnect();
  }

  /** An observer hears only of its own page, and on v14 the list can move to another. */
  #watchSize(): void {
    const page = this.#scroller.ownerDocument.defaultView;
    if (!page || page === this.#watched?.page) return;
    this.stop();
    this.#watched = { page, resizes: new page.ResizeObserver(() => this.#draw()) };
    this.#watched.resizes.observe(this.#scroller);
  }

  #draw(): void {
    this.#watchSize();
    const { scrollTop, clientHeight } = this.#scroller;
    const first = Math.max(0, Math.floor(scrollTop / ROW) - SPARE);
    const inView = this.#items.slice(first, Math.ceil((scrollTop + clientHeight) / ROW) + SPARE);
    const rows = new Map(inView.map((item) => [item, this.#rows.get(item) ?? this.#makeRow(item)]));
    for (const [item, row] of this.#rows) if (!rows.has(item)) row.remove();
    this.#rows = rows;
    for (const [offset, row] of [...rows.values()].entries()) {
      row.style.top = `${(first + offset) * ROW}px`;
      row.ariaPosInSet = String(first + offset + 1);
      row.ariaSetSize = String(this.#items.length);
      const there = this.#list.children.item(offset);
      if (there !== row) this.#list.insertBefore(row, there);
    }
  }
}
