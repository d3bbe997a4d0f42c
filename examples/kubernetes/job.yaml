# Eight shards of one seed. Afterwards, with the volume mounted at /runs:
#   java -jar eqgen.jar report /runs/eqgen --out merged
apiVersion: batch/v1
kind: Job
metadata:
  name: eqgen
spec:
  completionMode: Indexed
  completions: 8
  parallelism: 8
  # Exit code 1 means a finding: that shard is not run again, and the others go on.
  backoffLimitPerIndex: 0
  # A shard that is evicted or preempted is run again, and that does not count as a failure.
  podFailurePolicy:
    rules:
      - action: Ignore
        onPodConditions:
          - type: DisruptionTarget
  template:
    spec:
      restartPolicy: Never
      # Most shared volumes ignore fsGroup, so root makes a folder that the image's user may write to.
      # Where the volume squashes root, make that folder beforehand.
      initContainers:
        - name: folder
          image: eqgen
          command: [sh, -c, "[ -d /runs/eqgen ] || install -d -o 1000 /runs/eqgen"]
          securityContext: {runAsUser: 0}
          volumeMounts:
            - {name: runs, mountPath: /runs}
      containers:
        - name: eqgen
          # Built from the Dockerfile, and pushed to where the cluster can pull it.
          image: eqgen
          env:
            - name: SHARD
              valueFrom:
                fieldRef:
                  fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
          args: [--dialect, duckdb, --seed, "4242", --duration, 1h, --jobs, "2", --shard, $(SHARD)/8]
          resources:
            requests: {cpu: 2, memory: 3Gi}
          volumeMounts:
            - {name: runs, mountPath: /runs, subPath: eqgen}
      volumes:
        # It must be ReadWriteMany. Runs that start in the same second get different folders.
        - name: runs
          persistentVolumeClaim:
            claimName: eqgen-runs
