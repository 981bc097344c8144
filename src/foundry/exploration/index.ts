export const explorationApi = {};

export function watchExploration(): void {}
