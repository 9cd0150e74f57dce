/** Well-known kinds of credential: text that each one holds, and its whole form. */
const KINDS: readonly (readonly [kind: string, marks: readonly string[], form: string])[] = [
  [
    "private key",
    ["PRIVATE KEY"],
    String.raw`-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:\\[rn]|[\s"'+,]|[\w-]+: [^\n]{1,80}\n){0,20}[A-Za-z0-9+/]{32}[A-Za-z0-9+/=\s\\]{0,8000}`,
  ],
  ["AWS access key", ["AKIA", "ASIA"], String.raw`\bA[KS]IA[A-Z0-9]{16}\b`],
  [
    "GitHub token",
    ["ghp_", "gho_", "ghu_", "ghs_", "ghr_", "github_pat_"],
    String.raw`\b(?:gh[pousr]_[A-Za-z0-9]{36,255}|github_pat_\w{50,255})`,
  ],
  ["GitLab token", ["glpat-"], String.raw`\bglpat-[\w-]{20,255}`],
  ["Slack token", ["xox"], String.raw`\bxox[abeprs]-\d+-[A-Za-z0-9-]{10,255}`],
  ["Stripe key", ["k_live_"], String.raw`\b[rs]k_live_[A-Za-z0-9]{20,255}`],
  ["Google API key", ["AIza"], String.raw`\bAIza[\w-]{35}`],
  ["Anthropic key", ["sk-ant-"], String.raw`\bsk-ant-[a-z]+\d\d-[\w-]{32,255}`],
  [
    "OpenAI key",
    ["sk-"],
    String.raw`\bsk-(?:(?:proj|svcacct|admin)-[\w-]{32,255}|[A-Za-z0-9]{48}\b)`,
  ],
  ["npm token", ["npm_"], String.raw`\bnpm_[A-Za-z0-9]{36}\b`],
  ["PyPI token", ["pypi-AgE"], String.raw`\bpypi-AgE[\w-]{50,500}`],
  ["Hugging Face token", ["hf_"], String.raw`\bhf_[A-Za-z0-9]{34}\b`],
];

export interface Token {
  readonly kind: string;
  readonly text: string;
  readonly offset: number;
}

/** The credentials of well-known kinds in a text, placeholders included. */
export function tokensIn(text: string): Token[] {
  return KINDS.filter(([, marks]) => marks.some((mark) => text.includes(mark))).flatMap(
    ([kind, , form]) =>
      [...text.matchAll(new RegExp(form, "g"))].map((m) => ({ kind, text: m[0], offset: m.index })),
  );
}

/** Documentation shows the form of a token with `EXAMPLE` or a row of `x`. */
export function isPlaceholder({ kind, text }: Token): boolean {
  return kind !== "private key" && /example|your[_-]|x{12}|0{16}/i.test(text);
}
