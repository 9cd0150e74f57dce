import * as z from "zod/mini";

/** A positive whole number that a double holds exactly. */
export const id = z.int().check(z.positive());

/** An ISO 8601 time, as milliseconds. */
export const time = z.pipe(
  z.iso.datetime({ offset: true }),
  z.transform((text) => Date.parse(text)),
);

export const restAccount = z.object({ login: z.string(), type: z.string(), id: z.optional(id) });

/** How many pages of 100 are read before an issue is refused as too long. */
export const MAX_PAGES = 500;
