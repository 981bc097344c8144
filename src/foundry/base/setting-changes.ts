/** Runs on every client when a world setting is written. Foundry promises that of these hooks, and not of `onChange`. */
export function onSettingChanged(fullKey: string, listener: () => void): void {
  for (const hook of ["createSetting", "updateSetting"] as const)
    Hooks.on(hook, ({ key }: { key: string }) => {
      if (key === fullKey) listener();
    });
}
