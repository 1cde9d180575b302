# The settings of the Agent in researcher.yaml. Apply them once the operator has made its namespace.
apiVersion: v1
kind: ConfigMap
metadata:
  name: runtime
  namespace: agent-researcher
data:
  XIN_BASE_URL: https://mail.example.com
  POSTROOM_MODEL: anthropic/claude-sonnet-4-5
  POSTROOM_POLICY: /var/run/agent/configmaps/policy/policy.yaml
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: policy
  namespace: agent-researcher
data:
  policy.yaml: |
    known_contacts:
      you@example.com: direct
    mail:
      authserv_id: mail.example.com
