apiVersion: v2
name: paramine
description: Mines paraphrases from article streams, as a job of the Flink Kubernetes operator.
type: application
version: 0.2.0
appVersion: "0.2.0"
kubeVersion: ">=1.26.0-0"
