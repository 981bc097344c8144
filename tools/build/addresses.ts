export const ZIP = "grit5e.zip";

/** The manifest's URLs, for a release under `home`: a GitHub repository, or any folder on the web. */
export function addressesFor(home: string, version: string): Record<string, string> {
  const url = URL.canParse(home) ? new URL(home) : undefined;
  if (!url || !["https:", "http:"].includes(url.protocol) || url.search || url.hash || url.username || url.password) {
    throw new Error("The release URL must be a plain web address, such as https://github.com/OWNER/grit5e.");
  }
  const base = url.href.replace(/\/+$/, "");
  if (url.hostname !== "github.com") return { manifest: `${base}/system.json`, download: `${base}/${ZIP}` };

  const repository = base.replace(/\.git$/, "");
  if (new URL(repository).pathname.split("/").length !== 3) {
    throw new Error(`${home} is not a repository. Give it as https://github.com/OWNER/NAME.`);
  }
  return {
    url: repository,
    manifest: `${repository}/releases/latest/download/system.json`,
    download: `${repository}/releases/download/v${version}/${ZIP}`,
  };
}
