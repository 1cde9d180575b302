import { expect, test } from "vitest";
import { judge, reportOf } from "../src/graduation/criteria.ts";
import type { Result } from "../src/round-trip/summary.ts";
import { observation, probe, reply } from "./support/round-trip.ts";

const image = { reference: "r", digest: "d", built: true };
const moment = { ...observation, pod: { name: "a", uid: "a" } };
const onVolume = { place: "the volume", result: "found", bytes: 1, expected: true } as const;
const inGit = (result: string) => [onVolume, { place: "Git", result, bytes: 1, expected: false }];
const demo = {
  passed: true,
  mail: "stalwart",
  images: { agent: image, operator: image },
  probe,
  before: moment,
  after: moment,
  keySearch: inGit("not found"),
} as Result;
const tests = [{ subject: "setup", file: "setup.log", passed: 1, ok: true }];

test("M1 graduates when all five criteria pass", () => {
  const criteria = judge(demo, tests);
  expect(criteria.map(({ result }) => result)).toEqual(Array(5).fill("passed"));
  expect(reportOf(criteria, "abc")).toMatch(/^# M1 has graduated/);
});

test.each([
  ["a cached image", { images: { agent: { ...image, built: false }, operator: image } }, tests, 0, "failed"],
  ["Cyrus", { mail: "cyrus" }, tests, 1, "not run"],
  ["a failed demo", { passed: false }, tests, 1, "failed"],
  ["a failed test", {}, [{ ...tests[0], ok: false }], 2, "failed"],
  ["a filter that matched no test", {}, [{ ...tests[0], passed: 0 }], 2, "failed"],
  ["no restart", { after: undefined }, tests, 3, "not run"],
  ["a second reply", { after: { ...moment, replies: [reply, reply] } }, tests, 3, "failed"],
  ["a key in Git", { keySearch: inGit("found") }, tests, 4, "failed"],
  ["Git not searched", { keySearch: inGit("not searched") }, tests, 4, "not run"],
])("with %s, that criterion alone does not pass, and M1 has not graduated", (_, changes, runs, index, result) => {
  const criteria = judge({ ...demo, ...changes }, runs);
  expect(criteria.map((criterion) => criterion.result)).toEqual(Array(5).fill("passed").with(index, result));
  expect(reportOf(criteria, "abc")).toMatch(/^# M1 has not graduated/);
});

test("what a demo that never started did not reach shows as not run", () => {
  const results = judge(undefined, tests).map(({ result }) => result);
  expect(results).toEqual(["failed", "not run", "passed", "not run", "not run"]);
});
