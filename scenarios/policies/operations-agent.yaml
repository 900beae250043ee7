# For an agent that investigates and repairs running systems. What is proven read-only asks nobody,
# a change asks one person, and a destruction asks two. The judge rules on everything else.
approval_timeout_seconds: 1800
rules:
  - name: keep-the-audit-trail
    action: deny
    reason: Logs and audit trails are evidence, and are never removed by an agent.
    command:
      - aws cloudtrail stop-logging
      - aws cloudtrail delete-*
      - aws logs delete-*
      - gcloud logging logs delete
      - journalctl --vacuum-*
      - auditctl -D
    examples:
      match: [sudo journalctl --vacuum-time=1s, aws --region eu-west-1 cloudtrail stop-logging]
      miss: [journalctl -u web -n 100]

  - name: no-disk-wiping
    action: deny
    command: [mkfs*, wipefs, blkdiscard, rm --no-preserve-root]

  - name: destroys-infrastructure
    action: ask
    approvals: 2
    reason: This destroys something that may not come back.
    command:
      - terraform destroy
      - terraform apply -destroy
      - terraform state rm
      - kubectl delete
      - helm uninstall
      - helm delete
      - docker volume rm
      - docker * prune
      - aws * delete-*
      - aws * terminate-*
      - aws s3 rm
      - aws s3 rb
      - gcloud * delete
      - gcloud * * delete
      - az * delete
      - az * * delete
    examples:
      match: [kubectl -n web delete pvc data, gcloud compute instances delete db-1]
      miss: [kubectl get pods, aws ec2 describe-instances]

  - name: changes-a-live-system
    action: ask
    reason: This changes something that is running.
    command:
      - terraform apply
      - kubectl apply
      - kubectl patch
      - kubectl scale
      - kubectl drain
      - kubectl exec
      - kubectl rollout restart
      - kubectl rollout undo
      - helm install
      - helm upgrade
      - helm rollback
      - docker restart
      - docker stop
      - systemctl restart
      - systemctl reload
      - systemctl stop
      - reboot
      - shutdown

  - name: system-files
    action: ask
    writes: [/etc/**, /boot/**, /usr/**, /var/**, /dev/**]
