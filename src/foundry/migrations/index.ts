export function watchMigrations(): void {}
