// Runs the fake until it is told to end or its parent leaves. Prints its addresses as one JSON line.
import { GitHubFake } from "./server.js";

const fake = await GitHubFake.start(Number(process.argv[2] ?? 0));
console.log(JSON.stringify({ url: fake.url, gitUrl: fake.gitUrl }));
for (const event of ["SIGINT", "SIGTERM", "disconnect"]) {
  process.once(event, () => fake.close().then(() => process.exit()));
}
