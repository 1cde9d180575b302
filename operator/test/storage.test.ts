import * as fc from "fast-check";
import { expect, test } from "vitest";
import { checkStorage } from "../src/agent/storage.ts";
import { amount, formatBytes } from "../src/api/quantity.ts";

const SEED = { seed: 6 };

const workspace = (hard: object, volume: object, nixStore?: object) => ({ resourceQuota: { hard }, volume, nixStore });
const claim = (storage: string, storageClassName?: string) => ({
  spec: { resources: { requests: { storage } }, storageClassName },
});

test.each([
  ["1.5Gi", 1_610_612_736],
  ["1.1G", 1_100_000_000],
  [".5Ki", 512],
  ["2e3", 2000],
  ["1E", 1e18],
  ["1E3", 1000],
  ["500m", 0.5],
  [4, 4],
])("the quantity %s is %d", (quantity, expected) => {
  expect(amount(quantity)).toBe(expected);
});

test("a number of bytes reads back as it was written", async () => {
  const bytes = fc
    .tuple(fc.nat(4000), fc.constantFrom(1, 1000, 1024), fc.nat(4))
    .map(([n, base, power]) => n * base ** power);
  await fc.assert(
    fc.property(bytes, (count) => amount(formatBytes(count)) === count),
    SEED,
  );
});

test("volumes are accepted exactly when their sum is within the quota, in any units", async () => {
  const mebibytes = fc.integer({ min: 1, max: 50_000 });
  await fc.assert(
    fc.property(mebibytes, mebibytes, fc.integer({ min: -1, max: 1 }), (home, nix, spare) => {
      const hard = { "requests.storage": (home + nix) * 2 ** 20 + spare };
      const outcome = checkStorage(workspace(hard, { size: `${home}Mi` }, { size: `${nix * 1024}Ki` }), {});
      expect(outcome?.reason).toBe(spare < 0 ? "StorageExceedsQuota" : undefined);
    }),
    SEED,
  );
});

test.each([
  ["no storage quota allows anything", { "limits.cpu": "1" }, undefined],
  ["the count/ spelling counts claims", { "count/persistentvolumeclaims": "1" }, "1 (volume) + 1 (nixStore) = 2"],
  ["a quota on the class counts", { "fast.storageclass.storage.k8s.io/requests.storage": "2Gi" }, "= 3Gi"],
  ["a quota on another class does not", { "slow.storageclass.storage.k8s.io/persistentvolumeclaims": "0" }, undefined],
])("%s", (_, hard, message) => {
  const outcome = checkStorage(workspace(hard, { size: "1Gi", storageClassName: "fast" }, { size: "2Gi" }), {});
  expect(outcome?.message).toEqual(message && expect.stringContaining(message));
});

test("a Nix store that is no longer asked for still counts", () => {
  const outcome = checkStorage(workspace({ "requests.storage": "5Gi" }, { size: "4Gi" }), { nixStore: claim("2Gi") });
  expect(outcome?.message).toContain("4Gi (volume) + 2Gi (nixStore, kept) = 6Gi");
});

test("the same size in other units is not a shrink", () => {
  expect(checkStorage(workspace({}, { size: "1536Mi" }), { volume: claim("1.5Gi") })).toBeUndefined();
});

test("a size of nothing is refused", () => {
  expect(checkStorage(workspace({}, { size: "0" }), {})?.reason).toBe("InvalidSize");
});
