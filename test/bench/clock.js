// The start of each macro that times things. `results` gets the median of each.
/* oxlint-disable no-unused-vars -- the macros that follow use these. */
const RUNS = 21;
const WARM_UP = 4;
const [hero, foe] = ["Hero", "Foe"].map((name) => game.actors.getName(name));
const sword = hero.items.getName("Longsword");
const results = {};

// A page that has just loaded is still drawing and compiling.
await new Promise((resolve) => setTimeout(resolve, 3000));

const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** Each run starts on a page at rest, as a user's does. Otherwise it would wait for the painting of the run before. */
async function sample(name, measure, prepare = () => Promise.resolve()) {
  const times = [];
  for (let run = 0; run < WARM_UP + RUNS; run++) {
    const prepared = await prepare(run);
    await painted().then(painted);
    times.push(await measure(prepared, performance.now()));
  }
  results[name] = Math.round(times.slice(WARM_UP).toSorted((a, b) => a - b)[RUNS >> 1] * 10) / 10;
}

async function time(name, work, prepare) {
  const measure = async (prepared, start) => {
    await work(prepared);
    return performance.now() - start;
  };
  await sample(name, measure, prepare);
}

function clickFor(button, hook) {
  const done = new Promise((resolve) => Hooks.once(hook, resolve));
  button.click();
  return done;
}

const named = (within, words) =>
  [...within.querySelectorAll("button, a")].find((button) =>
    (button.ariaLabel ?? button.textContent).trim().startsWith(words),
  );
