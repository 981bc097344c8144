/** Both generations have this method, but only the types of v14 declare it. */
interface TargetingLayer {
  setTargets(ids: string[], options: { mode: "replace" }): void;
}

/** Replaces this user's targets. Only tokens of the viewed scene can be targeted, and none with the canvas off. */
export function setTargets(tokens: TokenDocument.Implementation[]): void {
  if (!canvas.ready) return;
  const ids = tokens.flatMap((token) => (token.id && token.parent?.id === canvas.scene?.id ? [token.id] : []));
  (canvas.tokens as typeof canvas.tokens & TargetingLayer).setTargets(ids, { mode: "replace" });
}
