// What a seat does in its page. It uses only Foundry's public API, so it is the same on the test host and in Foundry.

// tsx wraps inner functions in this helper, also in those that `run` sends to the page.
globalThis.__name = (fn) => fn;

(() => {
  const windows = () => [...foundry.applications.instances.values()];

  function tokenAt(uuid) {
    const document = fromUuidSync(uuid);
    const token = document?.documentName === "Token" && document.object;
    if (!token) throw new Error(`${uuid} is not a token on the scene.`);
    return token;
  }

  globalThis.testSeat = {
    async openSheet(uuid) {
      const document = await fromUuid(uuid);
      const sheet = (document?.documentName === "Token" ? document.actor : document)?.sheet;
      if (!sheet) throw new Error(`${uuid} has no sheet.`);
      return (await sheet.render({ force: true })).id;
    },
    openPack: (id) => void game.packs.get(id, { strict: true }).render(true),
    packWindow: (id) => windows().find((app) => app.collection === game.packs.get(id))?.id,
    async closeWindows() {
      await Promise.all(windows().flatMap((app) => (app.hasFrame ? app.close({ animate: false }) : [])));
    },
    showTab(tab) {
      ui.sidebar.expand();
      ui.sidebar.changeTab(tab, "primary");
    },
    target: (uuids) => canvas.tokens.setTargets(uuids.map((uuid) => tokenAt(uuid).id)),
    select(uuids) {
      canvas.tokens.releaseAll();
      const refused = uuids.find((uuid) => !tokenAt(uuid).control({ releaseOthers: false }));
      if (refused) throw new Error(`${game.user.name} does not own ${refused}.`);
    },
    async moveToken(uuid, path) {
      await tokenAt(uuid).document.move(path, { method: "dragging" });
    },
    inWindow: (point) => ({ ...canvas.clientCoordinatesFromCanvas(point) }),
    async setRollMode(mode) {
      if (game.release.generation >= 14) await game.settings.set("core", "messageMode", mode);
      else await game.settings.set("core", "rollMode", `${mode}roll`);
    },
    runMacro: (command) => new Macro.implementation({ name: "Macro", type: "script", command }).execute(),
  };
})();
