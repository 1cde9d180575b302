import { expect, test } from "vitest";
import { platformOf } from "../src/cluster/kubeconfig.ts";
import { prepareCluster } from "../src/cluster/providers.ts";
import { Progress } from "../src/round-trip/progress.ts";

const node = (architecture: string, spec = {}) => ({
  spec,
  status: { nodeInfo: { operatingSystem: "linux", architecture } },
});

test.each([
  [{ cluster: "kubeconfig", registry: "localhost:5000" }, "needs --context"],
  [{ cluster: "kubeconfig", context: "mine" }, "--registry"],
  [{ cluster: "local", context: "mine" }, "go with --cluster kubeconfig"],
  [{ cluster: "local", builder: "docker" }, "builds with buildah"],
] as const)("%o is refused before anything starts", async (choice, problem) => {
  await expect(prepareCluster(choice, { egress: false })).rejects.toThrow(problem);
});

test("images are built for the nodes that take pods, not for this machine", () => {
  const reserved = [node("amd64", { taints: [{ effect: "NoSchedule" }] }), node("amd64", { unschedulable: true })];
  expect(platformOf([node("arm64"), ...reserved])).toBe("linux/arm64");
  expect(() => platformOf([node("arm64"), node("amd64")])).toThrow("linux/arm64 and linux/amd64");
  expect(() => platformOf(reserved)).toThrow("has none");
});

test("a failed step is named in the error and kept with its time", async () => {
  const progress = new Progress(() => {});
  const starting = progress.step("Start the cluster", () => Promise.reject(new Error("no cgroups")));
  await expect(starting).rejects.toThrow('the step "Start the cluster" failed: no cgroups');
  expect(progress.steps).toEqual([{ name: "Start the cluster", seconds: expect.any(Number), failure: "no cgroups" }]);
});
