export const DEFAULT_LEDGER = ".endoxa/ledger.sqlite";
