# The override gives Meson's own `mirrorcave-pot` the same template as `translations` writes.
extract_strings = find_program('../build-aux/extract-strings')
meson.override_find_program('xgettext', extract_strings)

catalogs = i18n.gettext(meson.project_name())[0]

run_target('translations',
  command: [extract_strings, '--merge', '-o', meson.current_source_dir() / 'mirrorcave.pot'],
)
