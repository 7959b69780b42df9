import { keptKeys, recall } from "#app/lib/tab-storage.ts";

const prefix = "draft ";

/** Whatever staff have typed and not yet sent is kept under such a key, so that signing out can ask first. */
export const draftKey = (name: string): string => prefix + name;

export const countDrafts = (): number =>
  keptKeys().filter((key) => key.startsWith(prefix) && recall(key)).length;
