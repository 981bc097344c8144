import { getProperty } from "dot-prop";
import { idFrom } from "../../core/base/ids.ts";
import { Refusal } from "../../core/base/text.ts";
import { SYSTEM } from "../base/system.ts";
import { t } from "../base/words.ts";
import { HANDOUT_ID } from "../chat/handout-links.ts";
import { handoutPages, type Page } from "./handout-pages.ts";

const SORT_STEP = 100_000;
const WRITTEN = `flags.${SYSTEM}.written`;

declare module "fvtt-types/configuration" {
  interface FlagConfig {
    JournalEntryPage: { grit5e: { written: string } };
  }
}

type Stored = JournalEntryPage.Implementation;

/** The server and the editor each write the same markup in their own way, so it is read in before it is compared. */
function digest(html = ""): string {
  return idFrom(new DOMParser().parseFromString(html, "text/html").body.innerHTML);
}

const writtenAs = (page: Stored): unknown => getProperty(page._source, WRITTEN);
const isOurs = (page: Stored) => writtenAs(page) !== undefined;
const isUntouched = (page: Stored) => writtenAs(page) === digest(page.text.content);

function pageData({ _id, name, level, content }: Page, index: number) {
  const flags = { [SYSTEM]: { written: digest(content) } };
  return {
    _id,
    name,
    type: "text" as const,
    title: { level },
    text: { content },
    sort: (index + 1) * SORT_STEP,
    flags,
  };
}

/** What writing the handout would do. A page that the DM has added or edited is theirs. */
function plan(journal: JournalEntry.Implementation | undefined) {
  const wanted = handoutPages().map(pageData);
  const stale = (journal?.pages.contents ?? [])
    .filter(isOurs)
    .map((page) => ({ page, data: wanted.find(({ _id }) => _id === page.id) }))
    .filter(({ page, data }) => data?.flags[SYSTEM].written !== writtenAs(page));
  const free = stale.filter(({ page }) => isUntouched(page));
  return {
    wanted,
    missing: wanted.filter(({ _id }) => !journal?.pages.has(_id)),
    changed: free.flatMap(({ data }) => data ?? []),
    gone: free.flatMap(({ page, data }) => (data ? [] : (page.id ?? []))),
    kept: stale.filter(({ page }) => !isUntouched(page)).map(({ page }) => page.name),
  };
}

export function handoutState(): "unwritten" | "stale" | "current" {
  const journal = game.journal.get(HANDOUT_ID);
  if (!journal) return "unwritten";
  const { missing, changed, gone } = plan(journal);
  return missing.length || changed.length || gone.length ? "stale" : "current";
}

async function write(): Promise<{ journal: JournalEntry.Implementation; kept: string[] }> {
  if (!game.user.isGM) throw new Refusal("dmOnly");
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
  const journal =
    game.journal.get(HANDOUT_ID) ??
    (await JournalEntry.implementation.create(
      { _id: HANDOUT_ID, name: t("handout.title"), ownership },
      { keepId: true },
    ));
  if (!journal) throw new Refusal("vetoed");
  const { wanted, missing, changed, gone, kept } = plan(journal);
  // Pages that stay make room for new ones.
  const updates = wanted
    .filter((data) => changed.includes(data) || (missing.length && !missing.includes(data)))
    .map((data) => (changed.includes(data) ? data : { _id: data._id, sort: data.sort }));
  if (missing.length) await journal.createEmbeddedDocuments("JournalEntryPage", missing, { keepId: true });
  if (updates.length) await journal.updateEmbeddedDocuments("JournalEntryPage", updates);
  if (gone.length) await journal.deleteEmbeddedDocuments("JournalEntryPage", gone);
  return { journal, kept };
}

let writing: ReturnType<typeof write> | undefined;

/** `kept` names the pages that are out of date, but were left because the DM has edited them. */
export function writeHandout(): ReturnType<typeof write> {
  return (writing ??= write().finally(() => (writing = undefined)));
}
