import { data } from "react-router";

export function loader(): never {
  throw data(null, { status: 404 });
}

export const action = loader;

// The shell's error boundary draws the screen; a route with no component would not be a page.
export default function NotFound(): null {
  return null;
}
