import type { GuardOptions, Project } from "@nomos/phronesis-guard";
import * as z from "zod";
import type { Workbench } from "./workbench.js";

/** What a call of a tool works on. */
export interface Context {
  readonly project: Project;
  readonly options: GuardOptions;
  readonly workbench: Workbench;
}

/** One tool: its schemas, what it does to the world, and the call of a package that it stands for. */
export interface Tool<Input extends z.ZodObject = z.ZodObject, Result extends object = object> {
  readonly description: string;
  /** `reads` changes nothing, `adds` loses nothing, and `destroys` may replace or remove. */
  readonly effect: "reads" | "adds" | "destroys";
  readonly input: Input;
  /** The fields that every result has. */
  readonly output: z.ZodRawShape;
  run(input: z.output<Input>, context: Context): Result | Promise<Result>;
  /** The fields of its entry in the action log. Without this, or given undefined, it has none. */
  logged?(input: z.output<Input>, result: Result): object | undefined;
  /** The result as text, for the format `table`. */
  table?(result: Result, context: Context): string;
}

export type Tools = Readonly<Record<string, Tool>>;

/** Checks a tool's functions against its own schema. */
export function tool<Input extends z.ZodObject, Result extends object>(
  definition: Tool<Input, Result>,
): Tool {
  return definition as unknown as Tool;
}

/** A mistyped argument is an error, not something to ignore. */
export const args = z.strictObject;
export const text = z.string();
export const name = z.string().min(1);
export const count = z.number();
export const strings = z.array(text);
export const record = z.looseObject({});
export const limit = z.int().min(1);
export const format = z
  .enum(["json", "table"])
  .optional()
  .describe("How the text is written; json by default");

export function listOf(fields: z.ZodRawShape) {
  return z.array(z.looseObject(fields));
}
