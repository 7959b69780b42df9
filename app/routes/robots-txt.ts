export { loader } from "./not-found.tsx";
