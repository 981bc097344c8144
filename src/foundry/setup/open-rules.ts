export async function openRules(): Promise<void> {
  const { RulesWindow } = await import("./rules-window.ts");
  await (foundry.applications.instances.get("grit5e-rules") ?? new RulesWindow()).render({ force: true });
}
