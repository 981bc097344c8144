/** For a suite that meets a difference between Foundry's generations: areas, batched writes, roll modes, stored effects. */
export const BOTH = [13, 14];

/** For any other. `npm run test:all` runs these on both too. */
export const USUAL = process.env.TEST_MODE === "all" ? BOTH : [14];
