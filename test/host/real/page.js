// Stands in, in a real Foundry, for what the test host tells the driver. Only `testHost` in `shared/handle.ts`.

(() => {
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const queuedFaces = [];
  const notices = [];

  function wrap(holder, name, around) {
    const original = holder[name];
    holder[name] = function (...args) {
      return around.call(this, () => original.apply(this, args), ...args);
    };
  }

  async function boot() {
    while (!globalThis.game?.ready || (game.scenes.active && !canvas.ready)) await pause(50);
    wrap(foundry.dice.terms.DiceTerm.prototype, "randomFace", (roll) => queuedFaces.shift() ?? roll());
    wrap(ui.notifications, "notify", (show, message, type = "info") => {
      notices.push({ type, text: new DOMParser().parseFromString(String(message), "text/html").body.textContent });
      return show();
    });
    // A new browser is met by a tour, a window for choosing a character and notices, which all cover the page.
    await pause(500);
    if ("nue" in foundry) foundry.nue.Tour.activeTour?.exit();
    await testSeat.closeWindows();
    ui.notifications.clear();
    testSeat.showTab("chat");
  }

  let booted;
  const handle = {
    get booted() {
      return (booted ??= boot());
    },
    queuedFaces,
    notices,
    idle: () => pause(0),
    clickScene(point, button) {
      const { x: clientX, y: clientY } = testSeat.inWindow(point);
      const init = { bubbles: true, cancelable: true, pointerType: "mouse", isPrimary: true, clientX, clientY };
      canvas.app.view.dispatchEvent(new PointerEvent("pointermove", { ...init, button: -1 }));
      for (const type of ["pointerdown", "pointerup"])
        canvas.app.view.dispatchEvent(new PointerEvent(type, { ...init, button }));
    },
  };
  // When this driver is rehearsed on the test host, the host's own handle must not take its place.
  Object.defineProperty(globalThis, "testHost", { get: () => handle, set() {} });
})();
