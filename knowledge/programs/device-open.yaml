# A wording that belongs to no one program.
signatures:
  - match: 'Failed to open ({device:(?:mlx[45]|hfi1|irdma|bnxt_re|rxe|siw|efa|qib|mthca|roce[ps]|ib[ps]\d)\w*}) device'
    fields: {call: open_device}
    fallback: yes
    source: recalled
    example: 'Failed to open (mlx5_0) device'
