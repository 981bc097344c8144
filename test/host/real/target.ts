/** A running Foundry that the user has named. */
export interface Target {
  /** Ends in a slash, and holds any route prefix. */
  url: string;
  /** A Gamemaster that exists already, and makes the tests' users. */
  user: string;
  password: string;
}

const THIS_MACHINE = ["localhost", "127.0.0.1", "[::1]"];

/** There is no default address: the tests empty the world that they run in. */
export function readTarget(address: string | undefined, env: Record<string, string | undefined>): Target {
  if (!address) throw new Error("Usage: npm run test:foundry -- ADDRESS [TEST_FILE...]");
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !["http:", "https:"].includes(url.protocol))
    throw new Error(`"${address}" is not an address. Give the one in your browser, from http:// on.`);
  if (!THIS_MACHINE.includes(url.hostname))
    throw new Error(`${url.hostname} is not this machine. The tests run only against localhost.`);
  const prefix = url.pathname.replace(/\/(join|game)?\/?$/, "");
  return {
    url: `${url.origin}${prefix}/`,
    user: env.FOUNDRY_USER || "Gamemaster",
    password: env.FOUNDRY_PASSWORD ?? "",
  };
}
