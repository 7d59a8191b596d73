subdir('probe')
