# MPI programs that stop on an error of their own. Their logs often start with a transport's warning, which gets the blame.
program: MPI application

signatures:
  - match:
      - 'PETSC ERROR: {Argument out of range|Invalid argument|Object is in wrong state|Nonconforming object sizes|Out of memory|Null argument|Zero pivot}'
      - '{^}ERROR{| on proc {int}}: {Lost atoms|Bond atoms|Out of range atoms|Non-numeric|Unknown command|Unrecognized|Cannot open}{*}.cpp:{int})'
      - There is no domain decomposition for
      - '{^}Error in routine {word} ({int}):'
      - 'Error EDDDAV: Call to ZHEGV failed'
      - I REFUSE TO CONTINUE WITH THIS SICK JOB
      - '-- FATAL CALLED --'
      - Atoms moving too fast; simulation has become unstable
      - Cholesky decompos{e|ition} failed
    role: error
    fields: {tag: crash}
    causes: {not-rdma: 90, middleware-bug: 5}
    says: The application stopped on an error of its own
    why: Its message is about its input or its numerics, not about communication.
    source: >-
      PETSc 3.18, LAMMPS of January 2022, GROMACS 2022, Quantum ESPRESSO 6.7, WRF; the lines of VASP, NAMD and CP2K are
      recalled
    example:
      - '[0]PETSC ERROR: Argument out of range'
      - 'ERROR: Lost atoms: original 32000 current 31990 (../thermo.cpp:438)'
      - '     Error in routine cdiaghg (161):'
      - '-------------- FATAL CALLED ---------------'
    expect: not-rdma
