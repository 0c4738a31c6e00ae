manual_tool = find_program('../build-aux/manual')
find_program('itstool')
find_program('yelp-build')

help_languages = import('fs').read('LINGUAS').split()

# Each target is a whole folder, so that F1 finds the same layout here as in a prefix.
manuals = []
foreach language : ['C'] + help_languages
  manual = custom_target('manual-' + language,
    output: language,
    depfile: language + '.d',
    command: [manual_tool, 'build', '@OUTPUT@', '@DEPFILE@'],
    install: true,
    install_dir: get_option('datadir') / 'help',
    install_tag: 'doc',
  )
  manuals += manual
  test(language + '-pages-are-valid', manual_tool, args: ['check-pages', manual], suite: 'help')
  if language in ['C', 'cs']
    test(language + '-labels-are-the-games', manual_tool,
      args: ['check-labels', manual],
      suite: 'help',
    )
  endif
endforeach
test('czech-is-complete', manual_tool, args: ['check-complete', 'cs'], suite: 'help')

game_targets += manuals
alias_target('game', game_targets)

run_target('manual-translations', command: [manual_tool, 'refresh', help_languages])
