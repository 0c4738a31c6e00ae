# Each layer is a static library that exports only its own folder, so a stray include fails.
subdir('core')
subdir('store')
subdir('world')
subdir('draw')
subdir('cli')
subdir('ui')
