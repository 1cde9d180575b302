import type { ApiServer } from "./api-server.ts";

interface PodSpec {
  serviceAccountName: string;
  containers: { env: { name: string; value?: string }[] }[];
}

/**
 * The environment in which a plain process stands in for a Deployment's pod, where there is no kubelet:
 * its container's variables, and a kubeconfig for its ServiceAccount that points at `url`.
 */
export async function podEnvironment(
  server: ApiServer,
  deployment: { namespace: string; name: string },
  url = server.url,
): Promise<Record<string, string>> {
  const { namespace, name } = deployment;
  const query = ["get", "deployment", name, "--namespace", namespace, "--output=jsonpath={.spec.template.spec}"];
  const pod: PodSpec = JSON.parse(await server.run("kubectl", query));
  const variables = pod.containers[0]?.env.map(({ name, value = "" }) => [name, value]) ?? [];
  return {
    ...Object.fromEntries(variables),
    KUBECONFIG: await server.kubeconfigFor(namespace, pod.serviceAccountName, url),
  };
}
