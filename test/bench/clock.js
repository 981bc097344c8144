// The start of each macro that times things. `results` gets the median of each.
/* oxlint-disable no-unused-vars -- the macros that follow use these. */
const RUNS = 21;
const WARM_UP = 4;
const [hero, foe] = ["Hero", "Foe"].map((name) => game.actors.getName(name));
const sword = hero.items.getName("Longsword");
const results = {};

// A page that has just loaded is still drawing and compiling.
await new Promise((resolve) => setTimeout(resolve, 3000));

async function time(name, work, prepare = () => Promise.resolve()) {
  const times = [];
  for (let run = 0; run < WARM_UP + RUNS; run++) {
    const prepared = await prepare(run);
    const start = performance.now();
    await work(prepared);
    if (run >= WARM_UP) times.push(performance.now() - start);
  }
  results[name] = Math.round(times.toSorted((a, b) => a - b)[RUNS >> 1] * 10) / 10;
}

function clickFor(button, hook) {
  const done = new Promise((resolve) => Hooks.once(hook, resolve));
  button.click();
  return done;
}

const named = (within, words) =>
  [...within.querySelectorAll("button, a")].find((button) => button.textContent.trim().startsWith(words));
