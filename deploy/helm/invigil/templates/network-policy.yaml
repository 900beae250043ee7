{{- with .Values.networkPolicy }}
{{- if .enabled }}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: {{ $.Release.Name }}
  labels: {{- include "invigil.selector" $ | nindent 4 }}
spec:
  podSelector:
    matchLabels: {{- include "invigil.selector" $ | nindent 6 }}
  policyTypes: [Ingress{{ if .egress }}, Egress{{ end }}]
  ingress:
    - ports: [{ port: http }]
      from:
        - podSelector:
            matchLabels: {{- include "invigil.selector" $ | nindent 14 }}
    {{- with .metricsFrom }}
    - ports: [{ port: metrics }]
      from: {{ toJson . }}
    {{- end }}
  {{- with .egress }}
  egress:
    - to:
        - podSelector:
            matchLabels: {{- include "invigil.selector" $ | nindent 14 }}
    {{- toYaml . | nindent 4 }}
  {{- end }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: {{ $.Release.Name }}-gateway
  labels: {{- include "invigil.selector" $ | nindent 4 }}
spec:
  podSelector:
    matchLabels:
      {{- include "invigil.selector" $ | nindent 6 }}
      app.kubernetes.io/component: gateway
  policyTypes: [Ingress]
  ingress:
    - ports: [{ port: http }]
      from: {{ toJson .gatewayFrom }}
{{- end }}
{{- end }}
