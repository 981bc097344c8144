/** How many seeded cases a property is tried on. `npm run test:quick` tries the first quarter of them. */
export const runs = (all) => (process.env.TEST_MODE === "quick" ? Math.ceil(all / 4) : all);
