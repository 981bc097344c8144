// Within core and within foundry, a folder runs only the code of the folders before it. Types may be imported from any.
const LAYERS = {
  core: "base model dice extension time map creature items magic stats effects health combat cards commands history builder",
  foundry:
    "base migrations fields world canvas messages commands rolls controls panels chat combat documents browser builder sheets import self-check setup keyboard table",
};

const barred = (group, message) => ({ group, message });
const restrict = (files, ...patterns) => ({
  files: [files],
  rules: { "no-restricted-imports": ["error", { patterns }] },
});

const TESTS = barred(["**/test/**", "**/tools/**"], "src knows nothing of tests or tools.");
const FOUNDRY = barred(["**/foundry/**"], "Only src/foundry knows of Foundry.");
const OUTSIDE = {
  core: [TESTS, FOUNDRY, barred(["**/rules/**", "**/import/**", "../index.ts"], "Core knows no rule and no importer.")],
  foundry: [TESTS],
};

const layers = Object.entries(LAYERS).flatMap(([part, names]) => {
  const folders = names.split(" ");
  return [
    restrict(`src/${part}/**`, ...OUTSIDE[part]),
    ...folders.slice(0, -1).map((folder, index) => {
      const later = folders.slice(index + 1).map((name) => `../${name}/*`);
      const message = `That folder comes after ${folder} in oxlint.config.js.`;
      return restrict(`src/${part}/${folder}/**`, ...OUTSIDE[part], {
        ...barred(later, message),
        allowTypeImports: true,
      });
    }),
  ];
});

export default {
  plugins: ["eslint", "typescript", "unicorn", "oxc", "import"],
  categories: { correctness: "error" },
  rules: {
    eqeqeq: ["error", "always", { null: "ignore" }],
    "no-var": "error",
    "prefer-const": "error",
    "no-unused-vars": ["error", { argsIgnorePattern: "^_", varsIgnorePattern: "^_", ignoreRestSiblings: true }],
    "typescript/no-explicit-any": "error",
    "typescript/no-floating-promises": "error",
    "typescript/no-misused-promises": ["error", { checksVoidReturn: false }],
  },
  overrides: [
    { files: ["src/**", "tools/**"], rules: { "import/no-cycle": ["error", { ignoreTypes: true }] } },
    ...layers,
    restrict("src/import/**", TESTS, FOUNDRY),
    restrict(
      "src/rules/**",
      TESTS,
      FOUNDRY,
      barred(["**/core/*/**"], "A rule imports core/index.ts, and no other part of core."),
    ),
    restrict(
      "test/host/**",
      barred(["**/src/{core,rules,import,foundry}/**"], "The test host knows nothing of Grit5e."),
    ),
  ],
};
