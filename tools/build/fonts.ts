import { cp } from "node:fs/promises";
import path from "node:path";
import { root } from "../paths.ts";

const FACES = {
  "alegreya-sans": ["400-normal", "400-italic", "700-normal"],
  "alegreya-sc": ["700-normal"],
};

export async function copyFonts(out: string): Promise<void> {
  for (const [family, faces] of Object.entries(FACES)) {
    const source = path.join(root, "node_modules/@fontsource", family);
    await cp(path.join(source, "LICENSE"), path.join(out, "licenses", `${family}.txt`));
    for (const face of faces) {
      const name = `${family}-${face.replace("-normal", "")}.woff2`;
      await cp(path.join(source, "files", `${family}-latin-${face}.woff2`), path.join(out, "fonts", name));
    }
  }
}
