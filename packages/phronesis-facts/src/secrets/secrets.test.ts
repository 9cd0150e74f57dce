import { expect, it } from "vitest";
import { redactSecrets } from "../index.js";
import { isSecretFile } from "./files.js";

const token = `ghp_${"aB3".repeat(12)}`;

it.each([
  [`curl -H "Authorization: Bearer s3cr3tvalue" x`],
  ["PGPASSWORD=s3cr3tvalue psql"],
  ["export API_KEY='s3cr3tvalue'"],
  ["psql postgres://app:s3cr3tvalue@db/x"],
  ["mysql -u root -ps3cr3tvalue"],
  ["curl -u me:s3cr3tvalue x"],
  ["tool --password s3cr3tvalue"],
  ["tool --token=s3cr3tvalue"],
  [`curl -d '{"password":"s3cr3tvalue"}'`],
  ["echo s3cr3tvalue | docker login --password-stdin"],
  [`git push https://${token}@host/x`],
])("%s is redacted", (command) => {
  expect(redactSecrets(command)).toContain("[redacted]");
  expect(redactSecrets(command)).not.toMatch(/s3cr3t|aB3aB3/);
});

it.each(["git push --force origin main", "TOKEN=$GITHUB_TOKEN gh pr list", "mkdir -p src/keys"])(
  "%s is left whole",
  (command) => expect(redactSecrets(command)).toBe(command),
);

it("tells files of credentials from their look-alikes", () => {
  const secret = [
    "/p/.env",
    "/p/.env.local",
    "/h/.ssh/id_rsa",
    "/h/.aws/credentials",
    "/p/server.key",
    "/h/.kube/config",
  ];
  const plain = [
    "/p/.env.example",
    "/p/.env.local.sample",
    "/h/.ssh/id_rsa.pub",
    "/h/.ssh/known_hosts",
    "/p/env.ts",
    "/p/cert.pem",
  ];
  expect([...secret, ...plain].filter(isSecretFile)).toEqual(secret);
});
