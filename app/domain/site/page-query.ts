/** How a page reads its query. The page is given only what `read` gives, and is cached under `spell`. */
export type PageQuery<Choices> = {
  read(query: URLSearchParams): Choices;
  /** The one query that stands for these choices, or `null` if this page is not to be cached. */
  spell(choices: Choices): string | null;
};

export const queryOf = (link: string): string => link.split("?")[1] ?? "";
