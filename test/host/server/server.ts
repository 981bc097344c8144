import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, dirname, join, resolve } from "node:path";
import { WebSocketServer } from "ws";
import type { Generation, StoredWorld } from "../shared/protocol.ts";
import { clientBundle } from "./bundle.ts";
import { coreIcon, fileIn, type Content } from "./files.ts";
import { Hub } from "./hub.ts";
import { readManifest } from "./manifest.ts";
import { readPacks } from "./packs.ts";
import { gamePage, joinForm, joinPage } from "./pages.ts";
import { FONT_AWESOME, HOST_ROOT, PROJECT_ROOT, ROUTE_PREFIX } from "./paths.ts";

export interface ServerOptions {
  generation: Generation;
  /** The folder that holds the built system.json. Defaults to `dist`. */
  system?: string;
  /** Seeds the delays and the dice. */
  seed?: number;
  /** The longest delay, in milliseconds, of one message in one direction. */
  latency?: number;
  port?: number;
  /** A world to open in place of a new one. */
  world?: StoredWorld;
  /** The world's. */
  title?: string;
  /** Users join by a form like Foundry's, in place of the preview's links. */
  joinForm?: boolean;
  /** Pictures that we cannot have, Foundry's own library and users' files, get a stand-in. The system's never do. */
  standInPictures?: boolean;
  /** A script macro's body, which the first visitor's browser runs as the DM. */
  setUpMacro?: string;
}

export interface HostServer {
  url: string;
  hub: Hub;
  close(): Promise<void>;
}

/** Clients run whatever macros the world holds, so no page from another site may reach the server. */
function isLocal({ headers: { host = "", origin } }: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost):\d+$/.test(host) && (origin === undefined || origin === `http://${host}`);
}

const PICTURE = /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)$/i;
const urlOf = (request: IncomingMessage) => new URL(request.url ?? "/", "http://localhost");
const html = (body: string): Content => ({ type: "text/html; charset=utf-8", body });

export async function startServer(options: ServerOptions): Promise<HostServer> {
  const { generation, seed = 1, latency = 8, port = 0, title: worldTitle = "Test World" } = options;
  const system = resolve(PROJECT_ROOT, options.system ?? "dist");
  const manifest = await readManifest(system, generation);
  const [packs, bundle] = await Promise.all([readPacks(system, manifest, generation), clientBundle()]);
  const hub = new Hub({ manifest, packs, seed, latency, world: options.world });
  let { setUpMacro } = options;

  const folders: Record<string, (file: string) => Promise<Content | undefined>> = {
    [`systems/${manifest.id}/`]: (file) => fileIn(system, file),
    "host/styles/": (file) => fileIn(join(HOST_ROOT, "styles"), file),
    "host/font-awesome/": (file) => fileIn(FONT_AWESOME, file),
    "icons/svg/": coreIcon,
  };

  async function contentFor({ pathname, searchParams }: URL): Promise<Content | undefined> {
    if (!pathname.startsWith(ROUTE_PREFIX)) return undefined;
    const path = decodeURIComponent(pathname.slice(ROUTE_PREFIX.length));
    const users = () => (hub.stored.documents.User ?? []).map(({ name }) => String(name));
    const userName = searchParams.get("user") ?? searchParams.get("userid") ?? searchParams.get("username") ?? "";
    if (path === "join" && options.joinForm) return html(joinForm(manifest, generation, users()));
    if (path === "join") return html(joinPage(manifest, generation, setUpMacro !== undefined));
    if (path === "game") return html(gamePage({ generation, manifest, userName, worldTitle }));
    if (path === "host/client.js") return fileIn(dirname(bundle), basename(bundle));
    if (path === "host/set-up") {
      const body = setUpMacro ?? "";
      setUpMacro = undefined;
      return { type: "text/plain; charset=utf-8", body };
    }
    const [folder, read] = Object.entries(folders).find(([prefix]) => path.startsWith(prefix)) ?? [""];
    if (!read && options.standInPictures && PICTURE.test(path)) return coreIcon("item-bag.svg");
    return read?.(path.slice(folder.length));
  }

  const http = createServer((request, response) => {
    if (!isLocal(request)) return void response.writeHead(403).end();
    if (request.url === "/") return void response.writeHead(302, { location: `${ROUTE_PREFIX}join` }).end();
    contentFor(urlOf(request)).then(
      (found) =>
        response.writeHead(found ? 200 : 404, { "content-type": found?.type ?? "text/plain" }).end(found?.body),
      () => response.writeHead(400).end(),
    );
  });
  await once(http.listen(port, "127.0.0.1"), "listening");

  const sockets = new WebSocketServer({
    server: http,
    verifyClient: ({ req }: { req: IncomingMessage }) => isLocal(req),
  });
  sockets.on("connection", (socket, request) => hub.connect(socket, urlOf(request).searchParams.get("user")));

  return {
    url: `http://127.0.0.1:${(http.address() as AddressInfo).port}${ROUTE_PREFIX}`,
    hub,
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      http.closeAllConnections();
      await once(http.close(), "close");
    },
  };
}
