subdir('dumps')
subdir('tools')
