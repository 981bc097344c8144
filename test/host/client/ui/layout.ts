import { instances } from "../applications/application.ts";
import { Roll } from "../dice/roll.ts";
import { closest, h } from "../dom.ts";
import { hasFocus } from "../keybindings.ts";
import { game, host, ui } from "../state.ts";
import { namespace } from "../strict.ts";
import { Board } from "./board.ts";
import { ChatLog } from "./chat-log.ts";
import { openDocument } from "./directory.ts";
import { Hotbar } from "./hotbar.ts";
import { Notifications } from "./notifications.ts";
import { Sidebar } from "./sidebar.ts";
import { createTooltip } from "./tooltip.ts";

function playerList(): HTMLElement {
  const list = h("aside", { id: "players" });
  const draw = () => {
    const online = game.users.filter((user) => user.active);
    list.replaceChildren(
      ...online.map(({ name, color }) => h("div", { class: "player", style: `--player-color: ${color}` }, name)),
    );
  };
  draw();
  host.watchers.push((type) => type === "User" && draw());
  return list;
}

function onClick(event: Event): void {
  const formula = closest(event, "a.inline-roll.roll")?.dataset.formula;
  const link = closest(event, "a[data-link]");
  if (formula) void Roll.create(formula).toMessage();
  if (link) void openDocument(link.dataset.uuid);
}

async function closeWindows(): Promise<void> {
  await Promise.all([...instances.values()].filter((app) => app.hasFrame).map((app) => app.close()));
}

export async function buildInterface(): Promise<void> {
  const hotbar = new Hotbar();
  ui.notifications = namespace("ui.notifications", new Notifications());
  ui.chat = namespace("ui.chat", new ChatLog());
  ui.sidebar = namespace("ui.sidebar", new Sidebar());
  Object.assign(ui, { hotbar: namespace("ui.hotbar", hotbar) });
  const board = new Board();
  document.body.append(
    board.element,
    h(
      "div",
      { id: "interface" },
      h(
        "section",
        { id: "ui-left" },
        h("div", { id: "ui-left-column-1" }, playerList()),
        h("div", { id: "ui-left-column-2" }),
      ),
      h(
        "section",
        { id: "ui-middle" },
        h("header", { id: "ui-top" }),
        h("footer", { id: "ui-bottom" }, hotbar.element),
      ),
      h("section", { id: "ui-right" }, h("div", { id: "ui-right-column-1" }), ui.sidebar.element),
    ),
    ui.notifications._element,
    createTooltip(),
  );
  addEventListener("click", onClick);
  addEventListener("keydown", ({ key }) => key === "Escape" && !hasFocus() && void closeWindows());
  await Promise.all(ui.sidebar._tabs.map((tab) => tab.render()));
  await ui.chat.render();
  // Old messages are drawn before there is a canvas, and before `ready`.
  // As many as `CONFIG.ChatMessage.batchSize` is by default. Foundry adds earlier ones as the log is scrolled up.
  const latest = game.messages.contents.slice(-100);
  await Promise.allSettled(latest.map((message) => ui.chat.postOne(message).catch(console.error)));
  host.board = board;
  board.draw();
}
