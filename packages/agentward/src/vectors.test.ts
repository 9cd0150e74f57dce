import { readFileSync } from "node:fs";
import { sharedData } from "@nomos/test-kit";
import { describe, expect, test } from "vitest";
import {
  clearIncident,
  DEFAULT_HIGH_RISK_ACTIONS,
  gatePostIncident,
  isHighRiskAction,
  openIncident,
  recordInventory,
} from "./index.js";

const file = sharedData("policy/agentward.json");
const optionsOf = (json) =>
  Object.fromEntries(
    Object.entries(json).map(([key, value]) => [
      key.replace(/_[a-z]/g, (found) => found[1].toUpperCase()),
      value,
    ]),
  );

describe.skipIf(!file)("recorded vectors", () => {
  const cases = file && JSON.parse(readFileSync(file, "utf8"));

  test("high-risk actions", () => {
    expect([DEFAULT_HIGH_RISK_ACTIONS]).toEqual(cases.default_high_risk_actions);
    for (const { input, extra, expected, required } of [
      ...cases.is_high_risk_action,
      ...cases.is_high_risk_action_differs,
    ]) {
      expect(isHighRiskAction(input, { extra }), input).toBe(required ?? expected);
    }
  });

  test("scenarios", () => {
    for (const { input, options, expected, steps } of cases.scenarios) {
      const session = openIncident(input, optionsOf(options));
      expect(session.toJSON()).toMatchObject(expected);
      for (const step of steps) {
        const args = optionsOf(step.args);
        if (step.op === "gate")
          expect(gatePostIncident(session, args).toJSON()).toMatchObject(step.outcome);
        else if (step.op === "clear_incident") clearIncident(session, args);
        else recordInventory(session, args.paths, args);
        expect(session.toJSON()).toMatchObject(step.session);
      }
    }
  });

  test("the gate on JSON sessions", () => {
    for (const { input, options, expected, required } of [
      ...cases.gate_post_incident,
      ...cases.gate_post_incident_differs,
    ]) {
      expect(gatePostIncident(input, optionsOf(options)).toJSON()).toMatchObject(
        required ?? expected,
      );
    }
  });
});
