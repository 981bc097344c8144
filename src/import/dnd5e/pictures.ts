import { SIZES } from "../../core/model/config.ts";
import { text } from "../../core/base/text.ts";
import { sightOf } from "../imported.ts";
import { note, type Job } from "./job.ts";
import { decimal, flag, peek, take, whole, words, type Json } from "./json.ts";

const PICTURE = /^(?!data:|javascript:).{1,1000}\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i;

const PLACEHOLDER = /^(systems\/dnd5e\/icons\/svg\/(items|actors|documents)\/|icons\/svg\/(mystery-man|item-bag)\.svg)/;

/** Foundry refuses a whole document for one path that is not a picture's. `ours` also replaces a file of dnd5e's. */
export function pictureOf(job: Job, data: unknown, path: string, ours = ""): string {
  const found = take(data, path, (value) => (typeof value === "string" && PICTURE.test(value) ? value : undefined));
  // Its stand-ins for no picture give way to ours.
  if (!found || PLACEHOLDER.test(found)) return ours;
  if (!found.startsWith("systems/dnd5e/")) return found;
  if (!ours) note({ job }, text("import.note.pictures"));
  return ours || found;
}

/** The prototype token's look, size, side and sight. Its bars name dnd5e's paths, so they are ours. */
export function tokenOf(job: Job, source: Json): object {
  const { actor } = job;
  const { name, img, type, system } = actor;
  const token = source.prototypeToken;
  const isSet = (path: string) => peek(token, path) !== undefined;
  const side = (path: string) => decimal(token, path, 0.5, 100) ?? SIZES[system.traits.size].squares;
  const own = pictureOf(job, token, "texture.src");
  const src = own && !own.includes("*") ? own : img;
  const scale = (path: string) => decimal(token, `texture.${path}`, -10, 10) || 1;
  const disposition = whole(token, "disposition", -2, 1);
  return {
    name: words(token, "name") || name,
    actorLink: isSet("actorLink") ? flag(token, "actorLink") : type === "character",
    width: side("width"),
    height: side("height"),
    ...(disposition !== undefined && { disposition }),
    ...(src && { texture: { src, scaleX: scale("scaleX"), scaleY: scale("scaleY") } }),
    sight: {
      enabled: type === "character" || flag(token, "sight.enabled"),
      range: decimal(token, "sight.range") || sightOf(actor),
    },
  };
}
