store_sources = files(
  'mc-attempt-store.c',
  'mc-environment.c',
  'mc-game.c',
  'mc-language-names.c',
  'mc-language.c',
  'mc-level-entry.c',
  'mc-level-pairing.c',
  'mc-libarchive.c',
  'mc-library.c',
  'mc-lock.c',
  'mc-pack-files.c',
  'mc-pack-folder.c',
  'mc-pack-identity.c',
  'mc-pack-ids.c',
  'mc-pack-info.c',
  'mc-pack-lines.c',
  'mc-pack-merge.c',
  'mc-pack-offer.c',
  'mc-pack-order.c',
  'mc-pack-progress.c',
  'mc-pack-receipt.c',
  'mc-pack-unlocking.c',
  'mc-pack-update.c',
  'mc-pack-writer.c',
  'mc-pack.c',
  'mc-paths.c',
  'mc-placements-text.c',
  'mc-records.c',
  'mc-save-json.c',
  'mc-save.c',
  'mc-saved-attempt.c',
  'mc-settings-file.c',
  'mc-settings.c',
  'mc-update-pack-file.c',
  'mc-user-packs.c',
  'mc-winning-pieces.c',
  'mc-write-queue.c',
  'mc-zip-reader.c',
  'mc-zip-writer.c',
)

linguas = ''
fs = import('fs')
linguas_file = meson.project_source_root() / 'po' / 'LINGUAS'
foreach line : fs.read(linguas_file).split('\n')
  foreach code : line.startswith('#') ? [] : line.split()
    linguas += ' ' + code
  endforeach
endforeach

store_args = []
foreach name, value : {
  'MC_LINGUAS': linguas,
  'MC_ISO_CODES_PREFIX': dependency('iso-codes').get_variable('prefix'),
  'MC_PREFIX': prefix,
  'MC_BIN_DIR': get_option('bindir'),
  'MC_PROGRAMS_DIR': pkglibexecdir,
  'MC_LEVELS_DIR': pkgdatadir / 'levels',
  'MC_LOCALE_DIR': get_option('localedir'),
  'MC_SCHEMAS_DIR': get_option('datadir') / 'glib-2.0' / 'schemas',
  'MC_HELP_DIR': get_option('datadir') / 'help',
}
  store_args += '-D@0@="@1@"'.format(name, value)
endforeach

store_dep = declare_dependency(
  link_with: static_library('mc-store', store_sources,
    c_args: store_args,
    dependencies: [solver_dep, archive_dep, dependency('dl')],
  ),
  include_directories: '.',
  dependencies: solver_dep,
)
