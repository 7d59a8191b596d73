subdir('host')
subdir('probe')
subdir('mad')
