import { NomosError } from "@nomos/core-types";

/** A `postgres://` URL, taken apart. */
export interface Address {
  readonly connectionString: string;
  readonly schema: string;
  /** Names the database in a message, without its password or parameters. */
  readonly label: string;
  /** Takes the password out of a text. */
  hide(text: string): string;
}

/** Reads a URL. No error repeats it, since a mistyped one may hold its password anywhere. */
export function parseAddress(text: string): Address {
  const url = URL.canParse(text.trim()) ? new URL(text.trim()) : undefined;
  // An @ after the host is the rest of a password that held a /, ? or #.
  const cut = url && `${url.pathname}${url.hash}${url.searchParams.has("user") ? "" : url.search}`;
  if (!url || !/^postgres(?:ql)?:$/.test(url.protocol) || cut?.includes("@")) {
    const message =
      "the database's URL is not of the form postgres://user:password@host/name; percent-encode any / ? # or @ in the password";
    throw new NomosError("invalid_url", message);
  }
  const schema = url.searchParams.get("schema") ?? "nomos";
  if (!/^[a-z_][a-z\d_]{0,62}$/.test(schema)) {
    throw new NomosError("invalid_url", "the URL's schema is 1 to 63 of a-z, 0-9 and _");
  }
  const decoded = new URLSearchParams(`p=${url.password.replace(/[+&]/g, encodeURIComponent)}`).get(
    "p",
  );
  const secrets = [url.password, decoded, url.searchParams.get("password")];
  return {
    connectionString: url.href,
    schema,
    label: `postgres://${url.host}${url.pathname}`,
    hide: (message) =>
      secrets.reduce<string>((safe, each) => (each ? safe.replaceAll(each, "***") : safe), message),
  };
}
