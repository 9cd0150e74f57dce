/** Registers the grammars now. Threads share one registry, so call this before starting any. */
export async function loadGrammars(): Promise<void> {
  (await import("./parser.js")).hasGrammar("rust");
}
