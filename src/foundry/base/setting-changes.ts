/**
 * Runs `listener` on every client when a world setting is written. It uses Foundry's hooks, which are promised to reach
 * every client, where a setting's `onChange` is not.
 */
export function onSettingChanged(fullKey: string, listener: () => void): void {
  for (const hook of ["createSetting", "updateSetting"] as const)
    Hooks.on(hook, ({ key }: { key: string }) => {
      if (key === fullKey) listener();
    });
}
