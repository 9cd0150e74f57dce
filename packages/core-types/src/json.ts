import { type ParseError, printParseErrorCode, visit } from "jsonc-parser";
import { messageOf, NomosError } from "./errors.js";

/** `JSON.parse` that skips a BOM, and whose error names the file, line, column and cause. */
export function parseJson(text: string, file: string): unknown {
  const body = text.replace(/^\uFEFF/, "");
  try {
    return JSON.parse(body);
  } catch (cause) {
    throw new NomosError("invalid_json", `${file}:${firstFault(body) ?? ` ${messageOf(cause)}`}`, {
      cause,
    });
  }
}

function firstFault(text: string): string | undefined {
  let fault: string | undefined;
  const onError = (code: ParseError["error"], _: number, __: number, line: number, at: number) => {
    const cause = printParseErrorCode(code).replace(/(?<=.)[A-Z]/g, " $&");
    fault ??= `${line + 1}:${at + 1}: not valid JSON (${cause.toLowerCase()})`;
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch {
    // Nested too deeply for the locator: the engine's own message has to do.
  }
  return fault;
}
