export { type Binding, readBindings } from "./graph/bindings.js";
export { type UpdateOptions, updateGraph } from "./graph/update.js";
