type Listener = (event: DragEvent) => unknown;

interface DragDropConfig {
  dragSelector?: string | null;
  dropSelector?: string | null;
  permissions?: Record<string, ((selector?: string | null) => boolean) | undefined>;
  callbacks?: Record<string, Listener | undefined>;
}

export class DragDrop {
  readonly #config: DragDropConfig;

  constructor(config: DragDropConfig = {}) {
    this.#config = config;
  }

  static get implementation(): typeof DragDrop {
    return DragDrop;
  }

  bind(root: HTMLElement): this {
    const { dragSelector, dropSelector, permissions = {}, callbacks = {} } = this.#config;
    const canDrag = permissions.dragstart?.(dragSelector) ?? true;
    for (const element of dragSelector ? root.querySelectorAll<HTMLElement>(dragSelector) : []) {
      element.draggable = canDrag;
      element.ondragstart = (event) => {
        if (canDrag) callbacks.dragstart?.(event);
        if (event.dataTransfer?.items.length) event.stopPropagation();
      };
    }
    const canDrop = permissions.drop?.(dropSelector) ?? true;
    const accept = (name: string) => (event: DragEvent) => {
      event.preventDefault();
      callbacks[name]?.(event);
    };
    for (const element of !dropSelector || root.matches(dropSelector)
      ? [root]
      : root.querySelectorAll<HTMLElement>(dropSelector)) {
      element.ondragover = canDrop ? accept("dragover") : null;
      element.ondrop = canDrop ? accept("drop") : null;
    }
    return this;
  }
}
