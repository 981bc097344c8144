import { defineConfig } from "vite";

/** The script bundle only. `tools/build/system.ts` runs it and adds the rest of the system. */
export default defineConfig({
  publicDir: false,
  build: {
    target: "es2023",
    sourcemap: true,
    emptyOutDir: false,
    modulePreload: false,
    reportCompressedSize: false,
    license: { fileName: "licenses/libraries.md" },
    rolldownOptions: {
      input: "src/foundry/main.ts",
      preserveEntrySignatures: "strict",
      output: {
        entryFileNames: "grit5e.js",
        chunkFileNames: "code/[name]-[hash].js",
        // Foundry finds sheets and names their hooks by class name.
        minify: {
          compress: { keepNames: { class: true, function: false } },
          mangle: { toplevel: true, keepNames: { class: true, function: false } },
          codegen: true,
        },
        // No chunk may import the entry: a host that adds a query to its address would have it run twice.
        codeSplitting: { groups: [{ name: "start", tags: ["$initial"] }] },
      },
    },
  },
});
