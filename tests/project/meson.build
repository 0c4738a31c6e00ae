source_root = meson.project_source_root()
build_root = meson.project_build_root()
template = source_root / 'po' / 'mirrorcave.pot'

# Tools are looked up when a test runs, so that playing needs none of them and none is skipped.
on_path = find_program('env')

foreach name, command : {
  'shipped-levels-are-flawless': [mirrorcave_program, 'validate', '--strict', source_root / 'levels'],
  'names-in-the-source-are-distinct': [files('check-names'), source_root / 'src'],
  'template-is-fresh': [files('check-template'), extract_strings.full_path(), template],
  'czech-is-complete': ['msgcmp', source_root / 'po' / 'cs.po', template],
  'translations-are-well-formed': [files('check-translations'), source_root / 'po'],
  'desktop-file-is-valid': ['desktop-file-validate', desktop_file],
  'metainfo-is-valid': [files('check-metainfo'), metainfo_file, meson.project_version()],
  'schema-is-valid': ['glib-compile-schemas', '--strict', '--dry-run', source_root / 'data'],
  'man-page-and-completion-know-every-option':
    [files('check-command-help'), mirrorcave_program, source_root / 'data' / 'desktop'],
  'installed-game-works-from-any-prefix':
    [source_root / 'tests' / 'support' / 'on-own-display', files('check-install'), build_root, prefix / get_option('bindir')],
}
  test(name, on_path,
    args: command,
    suite: 'project',
    env: test_env,
    depends: game_targets,
    timeout: 240,
  )
endforeach
