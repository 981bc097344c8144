/** For the buttons that are there from the start. A sheet fetches the code as it opens. */
export const rollByClick: typeof import("./click.ts").rollByClick = async (...given) =>
  (await import("./click.ts")).rollByClick(...given);
