{{- $name := include "postroom.name" . -}}
{{- $isOperator := printf "request.userInfo.username == 'system:serviceaccount:%s:%s'" .Release.Namespace $name -}}
# RBAC cannot say "only in agents' namespaces". Without these policies, the right to bind `admin` there would
# let the operator's account make itself admin of any namespace.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ $name }}-objects
  labels: {{- include "postroom.labels" . | nindent 4 }}
spec:
  matchConstraints:
    namespaceSelector:
      matchExpressions:
        - {key: postroom.dev/agent, operator: DoesNotExist}
    resourceRules:
      - apiGroups: ["", apps, networking.k8s.io, rbac.authorization.k8s.io]
        apiVersions: ["*"]
        operations: [CREATE, UPDATE, DELETE]
        scope: Namespaced
        resources:
          - serviceaccounts
          - resourcequotas
          - limitranges
          - persistentvolumeclaims
          - configmaps
          - networkpolicies
          - deployments
          - rolebindings
  matchConditions:
    - name: operator
      expression: {{ quote $isOperator }}
  validations:
    - expression: "false"
      reason: Forbidden
      message: the operator writes only in agents' namespaces
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ $name }}-namespaces
  labels: {{- include "postroom.labels" . | nindent 4 }}
spec:
  matchConstraints:
    resourceRules:
      - apiGroups: [""]
        apiVersions: ["*"]
        operations: [CREATE, UPDATE, DELETE]
        resources: [namespaces]
  matchConditions:
    - name: operator
      expression: {{ quote $isOperator }}
  variables:
    - name: before
      expression: "request.operation == 'CREATE' ? object.metadata : oldObject.metadata"
  validations:
    - expression: "variables.before.name == 'agent-' + variables.before.?labels[?'postroom.dev/agent'].orValue('')"
      reason: Forbidden
      message: the operator changes only the namespaces that it made
    - expression: >-
        request.operation == 'DELETE' ||
        object.metadata.?labels[?'pod-security.kubernetes.io/enforce'].orValue('') in ['baseline', 'restricted']
      reason: Forbidden
      message: an agent's namespace must enforce Pod Security
{{- range list "objects" "namespaces" }}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: {{ $name }}-{{ . }}
  labels: {{- include "postroom.labels" $ | nindent 4 }}
spec:
  policyName: {{ $name }}-{{ . }}
  validationActions: [Deny]
{{- end }}
