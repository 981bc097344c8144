import { writtenInBatch } from "../base/compat.ts";
import { drawingOnce } from "../messages/refresh.ts";
import { SYSTEM } from "../base/system.ts";
import { BY_COMMAND } from "./order.ts";
import { addressOf, isDue, storedDocument, type Write } from "./plan.ts";

type DocumentWrite = Extract<Write, { action: "create" | "update" | "delete" }>;

/** What Foundry is asked in one call: one action on documents of one kind under one parent, or any other write. */
type Call = [Write, ...Write[]];

interface DocumentClass {
  createDocuments(data: object[], options: object): Promise<unknown>;
  updateDocuments(updates: object[], options: object): Promise<unknown>;
  deleteDocuments(ids: string[], options: object): Promise<unknown>;
}

const BATCHED = ["Actor", "Item", "ActiveEffect"];

const isOfDocument = (write: Write): write is DocumentWrite => ["create", "update", "delete"].includes(write.action);

function callsOf(writes: readonly Write[]): Call[] {
  const calls = new Map<unknown, Call>();
  for (const write of writes) {
    const { parent, type } = isOfDocument(write) ? addressOf(write.uuid) : { parent: "", type: "" };
    const key = type ? `${write.action} ${type} ${parent}` : write;
    const call = calls.get(key);
    if (call) call.push(write);
    else calls.set(key, [write]);
  }
  return [...calls.values()];
}

/** A call in the form that a batch takes. Foundry edits what it is given, so each try gets a copy. */
function operationOf(writes: DocumentWrite[]) {
  const [{ action, uuid }] = writes as [DocumentWrite];
  const { parent, type } = addressOf(uuid);
  const entries = writes.map((write) => ({
    ...("data" in write && structuredClone(write.data)),
    _id: addressOf(write.uuid).id,
  }));
  const options = { [BY_COMMAND]: true, parent: parent ? storedDocument(parent) : null };
  return { action, documentName: type, entries, options: action === "create" ? { ...options, keepId: true } : options };
}

async function make(call: Call): Promise<unknown> {
  const [first, ...rest] = call.filter(isDue);
  if (!first) return undefined;
  if (first.action === "world") return game.settings.set(SYSTEM, "world", first.value);
  if (first.action === "clock") return game.time.advance(first.by);
  const document = storedDocument(first.uuid);
  // A displacement is not measured, and so is neither the token's own movement nor a cause for opportunity attacks.
  if (first.action === "move")
    return (document as TokenDocument.Implementation).move({ x: first.x, y: first.y, action: "displace" });
  const { action, documentName, entries, options } = operationOf([first, ...rest].filter(isOfDocument));
  if (document instanceof Actor && document.isToken && action === "update")
    return document.update(entries[0], { [BY_COMMAND]: true } as object);
  const documents = getDocumentClass(documentName as "Actor") as unknown as DocumentClass;
  if (action === "create") return documents.createDocuments(entries, options);
  if (action === "update") return documents.updateDocuments(entries, options);
  return documents.deleteDocuments(
    entries.map(({ _id }) => _id),
    options,
  );
}

/**
 * The records that a call writes, which no other call may write at the same time. An unlinked token keeps its actor,
 * items and effects in one record, and overlapping writes to it can be lost. A token also waits for the actor that is
 * being made for it.
 */
function recordsOf(call: Call): string[] {
  return call.flatMap((write) => {
    if (!("uuid" in write)) return [];
    const token = /^Scene\.\w+\.Token\.\w+/.exec(write.uuid)?.[0];
    const actor = "data" in write && typeof write.data.actorId === "string" ? [`Actor.${write.data.actorId}`] : [];
    return token ? [token, ...actor] : write.action === "create" ? [write.uuid] : [];
  });
}

async function makeBatch(calls: Call[]): Promise<void> {
  if (!(await writtenInBatch(calls.map((call) => operationOf(call.filter(isOfDocument)))))) await makeAll(calls);
}

/**
 * Makes the calls side by side, except that those which share a record take turns. It ends only when none is under way,
 * even if one has failed.
 */
async function makeAll(calls: Call[], batched: Call[] = []): Promise<void> {
  const last = new Map<string, Promise<unknown>>();
  const start = (records: string[], work: () => Promise<unknown>) => {
    const earlier = records.flatMap((record) => last.get(record) ?? []);
    const done = earlier.length ? Promise.all(earlier).then(work) : work();
    for (const record of records) last.set(record, done);
    return done;
  };
  const running = [
    ...(batched.length ? [start(batched.flatMap(recordsOf), () => makeBatch(batched))] : []),
    ...calls.map((call) => start(recordsOf(call), () => make(call))),
  ];
  const failed = (await Promise.allSettled(running)).find((result) => result.status === "rejected");
  if (failed) throw failed.reason;
}

/** Makes those of the writes that are still due, in as few round trips as Foundry allows. */
export function makeWrites(writes: readonly Write[]): Promise<void> {
  const calls = callsOf(writes.filter(isDue));
  const batched = calls.filter(([write]) => {
    const { parent = "", type = "" } = isOfDocument(write) ? addressOf(write.uuid) : {};
    return BATCHED.includes(type) && (parent !== "" || write.action === "update");
  });
  return drawingOnce(() =>
    makeAll(
      calls.filter((call) => !batched.includes(call)),
      batched,
    ),
  );
}
