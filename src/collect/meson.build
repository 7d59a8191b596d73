subdir('host')
subdir('probe')
subdir('mad')
sources += files('logs.c', 'sift.c')
