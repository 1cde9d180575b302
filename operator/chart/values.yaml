# The operator's image, built from operator/Containerfile. Required.
image: ""
imagePullPolicy: IfNotPresent
# Names of pull Secrets in the release's namespace.
imagePullSecrets: []

# One replica leads. Others stand by.
replicas: 1
# How long a standby waits for a leader that has stopped renewing its lease.
leaseSeconds: 30
logLevel: info

resources:
  requests:
    cpu: 50m
    memory: 128Mi
  limits:
    memory: 512Mi
nodeSelector: {}
tolerations: []
podAnnotations: {}

agent:
  # The image of Agents that name none.
  image: ""
  # Names of pull Secrets that you create in each agent's namespace.
  imagePullSecrets: []
  # The Pod Security Standard enforced in agents' namespaces: baseline or restricted.
  podSecurity: baseline
