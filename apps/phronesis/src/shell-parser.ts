// The entry of the hook's chunk for the shell parser.
export { forEachChild, parse } from "unbash";
