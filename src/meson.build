# Each layer is a static library that exports only its own headers, so a stray include fails. Where
# a folder has an include/, the headers outside that are private.
subdir('core')
subdir('solver')
subdir('generator')
subdir('store')
subdir('draft')
subdir('world')
subdir('draw')
subdir('cli')
subdir('ui')

mirrorcave_program = executable('mirrorcave', 'main.c', dependencies: cli_dep, install: true)
render_program = executable('mirrorcave-render', 'main-render.c',
  dependencies: render_dep,
  install: true,
  install_dir: pkglibexecdir,
)
window_program = executable('mirrorcave-window', 'main-window.c',
  link_depends: ui_layers,
  dependencies: ui_dep,
  install: true,
  install_dir: pkglibexecdir,
)

# What playing needs, without the tests. help/ adds the manual and names it all `game`.
game_targets = [mirrorcave_program, render_program, window_program]
game_targets += catalogs + [compiled_schemas, desktop_file, metainfo_file]
