import { forClick, forMacro } from "../base/refusals.ts";
import { t } from "../base/words.ts";

const importers = () => import("./importers.ts");

async function openImport(): Promise<void> {
  await (await import("./import-window.ts")).openWindow();
}

export const importApi = {
  importDnd5e: (data: unknown) => forMacro(async () => (await importers()).importDnd5e(data)),
  importStatBlock: (text: unknown) => forMacro(async () => (await importers()).importStatBlock(text)),
  openImport: () => forMacro(openImport),
};

function addButton(directory: HTMLElement): void {
  if (!game.user.isGM || directory.querySelector(".grit-import-open")) return;
  const icon = Object.assign(document.createElement("i"), { className: "fa-solid fa-file-import", inert: true });
  const button = Object.assign(document.createElement("button"), { type: "button", className: "grit-import-open" });
  button.append(icon, t("import.open"));
  button.addEventListener("click", () => void forClick(openImport));
  (directory.querySelector(".header-actions") ?? directory).append(button);
}

export function watchImport(): void {
  Hooks.on("renderActorDirectory", (_app, element) => addButton(element));
  Hooks.on("renderItemDirectory", (_app, element) => addButton(element));
}
