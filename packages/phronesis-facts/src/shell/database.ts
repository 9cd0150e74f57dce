import { argumentsOf, hasFlag } from "./arguments.js";
import type { ShellCommand } from "./command.js";

export type DatabaseEffect = "drop" | "truncate";

const SQL_CLIENTS =
  /^(?:psql|pgcli|mysql|mariadb|mycli|mysqlsh|sqlite3?|litecli|duckdb|sqlcmd|sqlplus|clickhouse(?:-client)?|cockroach|cqlsh|snowsql|usql)$/;
const SQL_NOISE = /'(?:[^']|'')*'|--[^\n]*|\/\*[\s\S]*?\*\//g;
const SQL_DROP =
  /(?:^|;|\\g|\bBEGIN\b)\s*(?:DROP\s+(?:TABLE|DATABASE|SCHEMA|KEYSPACE|OWNED)\b|ALTER\s+TABLE\b[^;]*\bDROP\s+COLUMN\b)/i;
const SQL_TRUNCATE = /(?:^|;|\\g|\bBEGIN\b)\s*TRUNCATE\s+[\w"`[]/i;

/** How a command would destroy data through a database's client. */
export function databaseEffects(command: ShellCommand): DatabaseEffect[] {
  const { program, stdin } = command;
  const words = command.args.map((word) => word.value);
  if (program === "dropdb") return hasFlag(argumentsOf(command), "--help", "-V") ? [] : ["drop"];
  if (/^(?:mysqladmin|mariadb-admin)$/.test(program)) return words.includes("drop") ? ["drop"] : [];
  const inputs = [...words, ...(stdin === undefined ? [] : [stdin])];
  if (/^(?:redis|valkey)-cli$/.test(program)) {
    const keyed = words.some((word) => /^(?:get|set|keys|help|command)$/i.test(word));
    const flushes = inputs.some((input) => /^\s*flush(?:all|db)\b/im.test(input));
    return flushes && !keyed ? ["truncate"] : [];
  }
  if (/^mongo(?:sh)?$/.test(program)) {
    return inputs.some((input) => /\.drop(?:Database)?\s*\(/.test(input)) ? ["drop"] : [];
  }
  if (!SQL_CLIENTS.test(program) || words.includes(":memory:")) return [];
  const scripts = inputs.map((input) =>
    input.replace(/^(?:--[a-z-]+=|-[a-zA-Z](?=\S))/, "").replace(SQL_NOISE, " "),
  );
  const effects: DatabaseEffect[] = [];
  if (scripts.some((script) => SQL_DROP.test(script))) effects.push("drop");
  if (scripts.some((script) => SQL_TRUNCATE.test(script))) effects.push("truncate");
  return effects;
}
