# An Organization and its one Agent. docs/kubernetes.md goes through the steps.
apiVersion: postroom.dev/v1alpha1
kind: Organization
metadata:
  name: example
spec:
  displayName: Example
---
apiVersion: postroom.dev/v1alpha1
kind: Agent
metadata:
  name: researcher
spec:
  memberships:
    - organization: example
  profile:
    agent: researcher
  credentials:
    - secret: mail-login
      as: env
    - secret: model-key
      as: env
    - configMap: runtime
      as: env
    - configMap: policy
      as: volume
  readinessProbe:
    port: 8080
    path: /readyz
  workspace:
    volume:
      size: 5Gi
