import { send } from "./signals.ts";

// A DM may have several tabs open, and the socket reaches them all. Only one may write.

interface Tab {
  user: string;
  since: number;
  /** How far its clock is ahead of ours, at the least. */
  ahead: number;
}

export const OWN_TAB = foundry.utils.randomID();
const tabs = new Map<string, Tab>();

export function noteTab(tab: string, user: string, { since, clock }: { since: number; clock: number }): void {
  tabs.set(tab, { user, since, ahead: clock - Date.now() });
}

export function forgetTab(tab: string): void {
  if (tab !== OWN_TAB) tabs.delete(tab);
}

export function tabsOf(user: string): string[] {
  return [...tabs].flatMap(([tab, known]) => (known.user === user ? tab : []));
}

export function hasOtherTabs(): boolean {
  return [...tabs.keys()].some((tab) => tab !== OWN_TAB);
}

/** A time on that tab's clock that comes no later than this long from now. */
export function timeOn(tab: string, fromNow: number): number {
  return Date.now() + (tabs.get(tab)?.ahead ?? 0) + fromNow;
}

/**
 * The active DM's newest tab, since one that was reloaded or has crashed may not have said goodbye. With no DM online
 * it is this one.
 */
export function writingTab(): string | undefined {
  const dm = game.users.activeGM;
  if (!dm) return OWN_TAB;
  const own = [...tabs].filter(([, { user }]) => user === dm.id);
  return own.toSorted(([a, first], [b, second]) => second.since - first.since || a.localeCompare(b))[0]?.[0];
}

export function sayHere(): void {
  const own = tabs.get(OWN_TAB);
  if (own) send({ signal: "here", tab: OWN_TAB, since: own.since, clock: Date.now() });
}

/**
 * Makes this DM's tab the newest of all, and tells everyone. A tab that wakes afterwards hears that it no longer
 * writes.
 */
export function takeOver(): void {
  const since = Math.max(Date.now(), ...[...tabs.values()].map((tab) => tab.since + 1));
  noteTab(OWN_TAB, game.user.id, { since, clock: Date.now() });
  sayHere();
}
