subdir('probe')
subdir('mad')
