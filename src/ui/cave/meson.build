ui_sources += files(
  'mc-cave-banner.c',
  'mc-cave-bar.c',
  'mc-cave-hints.c',
  'mc-cave-mode.c',
  'mc-cave-words.c',
  'mc-chart.c',
  'mc-journey-page.c',
  'mc-map.c',
  'mc-piece-icon.c',
  'mc-survey.c',
  'mc-world-row.c',
  'mc-worlds-page.c',
)
ui_sources += gnome.compile_resources('mc-cave-resources', 'cave.gresource.xml', c_name: 'mc_cave')
