# Some warnings also appear in jobs that work. Their signatures say, in the field `stops`, what they can stop: MPI's
# start, or the whole job. If that then happened, they were the failure. A launcher's closing words (the tag job-ended)
# follow every failure, so their own shares are small.
clues:
  - when: [stops, seen.tag.mpi-no-start]
    role: error
    source: MPI fails to start when no transport is left
    example: |
      but there are no active ports detected (or Open MPI was unable to use
      At least one pair of MPI processes are unable to reach each other for
    expect: sm-missing

  - when: [stops = job, seen.tag.job-ended, '!seen.tag.crash']
    role: error
    source: MPI goes on after these only if another transport takes over
    example: |
      Open MPI failed an OFI Libfabric library call (fi_domain).  This is highly
      srun: error: node1: task 0: Exited with exit code 1
    expect: transport-config
