import { createContext } from "react-router";
import type { Site } from "./domain/site.ts";

export type Services = {
  site: Site;
  reportError: (error: unknown) => void;
};

export const servicesContext = createContext<Services>();
