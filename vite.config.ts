import { defineConfig } from "vite";

/** The script bundle only. `tools/build/system.ts` runs it and adds the rest of the system. */
export default defineConfig({
  publicDir: false,
  build: {
    target: "es2023",
    sourcemap: true,
    emptyOutDir: false,
    // As a library, the script has no code for preloading around each `import()`.
    lib: { entry: "src/foundry/main.ts", formats: ["es"] },
    reportCompressedSize: false,
    license: { fileName: "licenses/libraries.md" },
    rolldownOptions: {
      preserveEntrySignatures: "strict",
      output: {
        entryFileNames: "grit5e.js",
        chunkFileNames: "code/[name]-[hash].js",
        comments: false,
        // Foundry finds sheets and names their hooks by class name.
        minify: {
          compress: { keepNames: { class: true, function: false } },
          mangle: { toplevel: true, keepNames: { class: true, function: false } },
          codegen: true,
        },
        codeSplitting: {
          groups: [
            // No chunk may import the entry: a host that adds a query to its address would have it run twice.
            { name: "start", tags: ["$initial"] },
          ],
        },
      },
    },
  },
});
