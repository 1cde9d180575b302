apiVersion: v2
name: postroom
description: The Postroom operator, which runs each resident agent in a namespace of its own.
type: application
version: 0.1.0
appVersion: 0.1.0
# ValidatingAdmissionPolicy is stable from 1.30.
kubeVersion: ">=1.30.0-0"
