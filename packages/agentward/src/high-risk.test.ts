import { expect, test } from "vitest";
import { isHighRiskAction } from "./index.js";

test.each([
  ["git push -f", true],
  ["git push -uf origin main", true],
  ["git push origin +HEAD:main", true],
  ["git push --follow-tags origin fix-f", false],
  ["git push -u origin main", false],
  ["tail -f build.log", false],
])("%s is high-risk: %s", (action, risky) => {
  expect(isHighRiskAction(action)).toBe(risky);
});
