compiled_schemas = gnome.compile_schemas(
  build_by_default: true,
  depend_files: app_id + '.gschema.xml',
)
install_data(app_id + '.gschema.xml', install_dir: get_option('datadir') / 'glib-2.0' / 'schemas')
gnome.post_install(glib_compile_schemas: true)

# An uninstalled program finds the levels through this link.
levels_dir = meson.project_source_root() / 'levels'
run_command('ln', '-sfn', levels_dir, meson.current_build_dir() / 'levels', check: true)
install_subdir(levels_dir, install_dir: pkgdatadir)

# Translators start from it, and `--translation` checks their file against it.
configure_file(
  input: meson.project_source_root() / 'po' / 'mirrorcave.pot',
  output: 'mirrorcave.pot',
  copy: true,
  install_dir: pkgdatadir,
)

foreach folder : ['desktop', 'icons']
  if import('fs').exists(folder / 'meson.build')
    subdir(folder)
  endif
endforeach
