import type { Manifest, PageData } from "../shared/protocol.ts";
import { USERS } from "./new-world.ts";

const escape = (text: string): string => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

function page(title: string, head: string, body: string): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<title>${escape(title)}</title>
<link rel="icon" href="icons/svg/d20-grey.svg">
<link rel="stylesheet" href="host/styles/core.css">
${head}
</head>
${body}
</html>`;
}

function systemStyles({ id, styles = [] }: Manifest): string {
  const imports = styles.map((style) => {
    const { src, layer = "system" } = typeof style === "string" ? { src: style } : style;
    return `@import url("systems/${id}/${src}")${layer ? ` layer(${layer})` : ""};`;
  });
  return `<style>${imports.join("\n")}</style>`;
}

export function gamePage(data: PageData): string {
  const head = `${systemStyles(data.manifest)}
<script type="application/json" id="page-data">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>
<script type="module" src="host/client.js"></script>`;
  return page(`${data.manifest.title}: ${data.userName}`, head, `<body class="vtt game"></body>`);
}

/** The fields of Foundry's own join page, for rehearsing the driver that uses them. */
export function joinForm({ title }: Manifest, generation: number, users: string[]): string {
  const choices = users.map((name) => `<option>${escape(name)}</option>`).join("");
  const who = generation >= 14 ? `<input name="username">` : `<select name="userid">${choices}</select>`;
  const form = `<form action="game">${who}<input name="password" type="password"><button name="join">Join</button></form>`;
  return page(title, "", `<body class="join">${form}</body>`);
}

/** With `setUp`, a hidden frame first joins as the DM and runs the set-up macro. */
export function joinPage({ title }: Manifest, generation: number, setUp: boolean): string {
  const links = USERS.map(({ name, color }) => {
    return `<a class="button" style="border-left-color: ${color}" href="game?user=${name}" target="_blank">${name}</a>`;
  });
  const choice = `<p>Join as any of these. Each opens in its own tab. Keep the DM’s open while you play the others.</p><nav>${links.join("")}</nav>`;
  const waiting = `<p id="set-up">Setting up the world…</p><iframe src="game?user=DM&amp;set-up" title="Set-up"></iframe>`;
  const body = `<body class="join theme-dark"><main>
<h1>${escape(title)}</h1>
<p class="hint">On the test host, which stands in for Foundry VTT v${generation}. The world lasts until the server stops.</p>
${setUp ? waiting : choice}
</main></body>`;
  return page(title, "", body);
}
