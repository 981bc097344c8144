export const actor = {};
export const item = {};
export const world = {};
