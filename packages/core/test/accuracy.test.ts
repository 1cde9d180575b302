import { expect, test } from "vitest";
import { measureAccuracy } from "../src/accuracy.ts";
import { policyFrom } from "../src/policy.ts";
import { route } from "../src/routing.ts";
import { envelope, NOW } from "./builders.ts";

function judged(ai_score, verdict, { flags = [], shadow_mode = false } = {}) {
  const policy = policyFrom({ monitoring: { shadow_mode } });
  const { trace } = route({ envelope: envelope("m", { metadata: { ai_score } }) }, policy, NOW);
  return { trace: { ...trace, flags }, verdict };
}

test("without verdicts there are no rates", () => {
  expect(measureAccuracy([judged(0.3, null)])).toMatchObject({ judged: 0, accuracy: null, false_negative_rate: null });
});

test("each rate is taken over its own group", () => {
  const figures = measureAccuracy([
    judged(0.3, "correct"),
    judged(0.3, "should_have_surfaced", { flags: ["false_negative_suspect"] }),
    judged(null, "should_have_blocked", { flags: ["false_negative_suspect"] }),
    judged(0.1, "correct"),
    judged(0.3, "correct", { shadow_mode: true }),
  ]);
  expect(figures).toMatchObject({
    judged: 5,
    accuracy: 0.6,
    false_negative_rate: 0.25,
    alert_precision: 0.5,
    by_tier: { standard: { judged: 4, accuracy: 0.5 }, blocked: { judged: 1, accuracy: 1 } },
    by_source: { policy_lookup: { should_have_blocked: 1 }, ai_classification: { judged: 4 } },
    shadow: { judged: 1, accuracy: 1 },
  });
});
