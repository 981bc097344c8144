const pending = new Set<Promise<unknown>>();

/** Marks work that a driver must wait for before the page counts as idle. */
export function track<T>(work: Promise<T>): Promise<T> {
  pending.add(work);
  return work.finally(() => pending.delete(work));
}

export async function idle(): Promise<void> {
  do {
    await Promise.allSettled(pending);
    await new Promise((resolve) => setTimeout(resolve));
  } while (pending.size > 0);
}

export async function fetchText(path: string): Promise<string> {
  const response = await track(fetch(path));
  if (!response.ok) throw new Error(`The file "${path}" does not exist.`);
  return track(response.text());
}
