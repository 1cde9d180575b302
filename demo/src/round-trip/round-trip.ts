import { once } from "node:events";
import { join, relative } from "node:path";
import { causeOf } from "../cause.ts";
import { checkout } from "../checkout.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { prepareCluster } from "../cluster/providers.ts";
import { interrupted } from "../interrupt.ts";
import { sh } from "../shell.ts";
import { accept } from "./acceptance.ts";
import { demand } from "./checks.ts";
import { deploy, provideImages, type Run } from "./deploy.ts";
import { Evidence } from "./evidence.ts";
import { checkFindings, placesIn, searchPlaces } from "./key-search.ts";
import { type DemoOptions, planFor } from "./plan.ts";
import { Progress } from "./progress.ts";
import { saveRecords } from "./records.ts";
import { type Result, summaryOf } from "./summary.ts";

/** Runs the demo from start to finish. Whether it passes or throws, it leaves evidence and nothing else. */
export async function runDemo(options: DemoOptions): Promise<void> {
  const plan = await planFor(options);
  const startCluster = await prepareCluster(options, { egress: plan.model === "pi" });
  const { mail, model } = plan;
  console.log(`Cluster: ${options.cluster}. Mail server: ${mail}. Model: ${model}. .pi: ${plan.pi.path ?? "none"}.`);

  const secrets = [...plan.credentials, ...Object.values(plan.accounts)];
  const evidence = await Evidence.start(join(checkout, "evidence"), `${options.cluster}-${mail}`, secrets);
  const progress = new Progress();
  const { steps } = progress;
  const result: Result = { passed: false, cluster: options.cluster, mail, model, commit: await commit(), steps };
  await using cleanup = new AsyncDisposableStack();
  const run: Run = { plan, progress, evidence, result, cleanup };

  let cluster: Cluster | undefined;
  try {
    cluster = cleanup.use(await progress.step("Start the cluster", startCluster));
    await roundTrip(run, cluster);
    result.passed = true;
  } catch (error) {
    result.failure = evidence.redact(causeOf(error));
  }
  await evidence.json("timings.json", steps);
  await evidence.json("result.json", result);
  await evidence.text("summary.md", summaryOf(result));
  console.log(
    `${result.passed ? "Passed" : "Failed"}. Evidence: ${relative(".", join(evidence.folder, "summary.md"))}`,
  );

  if (options.keep && cluster && !interrupted.aborted) {
    await hold(cluster, result);
  }
  if (result.failure) {
    throw new Error(result.failure);
  }
}

async function roundTrip(run: Run, cluster: Cluster): Promise<void> {
  const { plan, progress, evidence, result } = run;
  const images = await provideImages(run, cluster);
  const deployment = await deploy(run, cluster, images)
    .then((deployed) => accept(run, deployed).then(() => deployed))
    .finally(() => saveRecords(cluster, evidence));

  await progress.step("Find the planted key on the volume, and nowhere else", async () => {
    const places = placesIn({ ...deployment, shared: cluster.shared, evidence });
    result.keySearch = await searchPlaces(places, plan.credentials);
    await evidence.json("key-search.json", result.keySearch);
    demand(checkFindings(result.keySearch));
  });
}

async function hold(cluster: Cluster, { failure }: Result): Promise<void> {
  if (failure) {
    console.log(failure);
  }
  console.log(`Everything stays up until Ctrl-C. In another terminal:\n  export KUBECONFIG=${cluster.kubeconfig}`);
  console.log(`  export PATH=${join(checkout, ".dev/kubernetes-clients/bin")}:$PATH`);
  const keepAlive = setInterval(() => {}, 60_000);
  await once(interrupted, "abort");
  clearInterval(keepAlive);
}

async function commit(): Promise<string | undefined> {
  const described = await sh({ cwd: checkout, nothrow: true })`git describe --always --dirty --exclude='*'`;
  return described.ok ? described.stdout.trim() : undefined;
}
