sources += files('counters.c')
subdir('host')
subdir('probe')
subdir('fabric')
