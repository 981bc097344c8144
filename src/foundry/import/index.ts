export const importApi = {};

export function watchImport(): void {}
