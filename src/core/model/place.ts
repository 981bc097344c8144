import * as v from "valibot";

/**
 * Where a step stands in the history of the whole game. It starts with the real time in milliseconds, and compares as
 * the numbers of a book's sections do: [7, 1] comes before [7, 1, 0], which comes before [7, 2].
 */
export const Place = v.array(v.number());
export type Place = v.InferOutput<typeof Place>;

export function comparePlaces(a: Place, b: Place): number {
  const index = a.findIndex((number, at) => number !== b[at]);
  const [first, second] = [a[index], b[index]];
  return first === undefined || second === undefined ? a.length - b.length : first - second;
}

export function byPlace(a: { place: Place }, b: { place: Place }): number {
  return comparePlaces(a.place, b.place);
}

export function latestOf(places: readonly (Place | undefined)[]): Place {
  return places.reduce<Place>((latest, place = []) => (comparePlaces(place, latest) > 0 ? place : latest), []);
}
