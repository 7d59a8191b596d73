sources += files('counters.c')
