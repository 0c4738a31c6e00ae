po_dir = meson.project_source_root() / 'po'

# The full path lets the launcher work from a prefix that is not on the session's PATH.
desktop_file = i18n.merge_file(
  input: configure_file(
    input: app_id + '.desktop.in',
    output: '@PLAINNAME@',
    configuration: {'program': prefix / get_option('bindir') / meson.project_name()},
  ),
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: get_option('datadir') / 'applications',
)

metainfo_file = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: get_option('datadir') / 'metainfo',
)

install_data(app_id + '.mime.xml',
  rename: app_id + '.xml',
  install_dir: get_option('datadir') / 'mime' / 'packages',
)
gnome.post_install(
  update_mime_database: true,
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
)

install_man('mirrorcave.6')
install_data('mirrorcave.bash',
  rename: 'mirrorcave',
  install_dir: get_option('datadir') / 'bash-completion' / 'completions',
)
