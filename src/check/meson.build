sources += files('counters.c')
subdir('probe')
