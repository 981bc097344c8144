export const actor = {};
export const item = {};
