cave_sources = files(
  'mc-cave-banner.c',
  'mc-cave-bar.c',
  'mc-cave-frame.c',
  'mc-cave-hints.c',
  'mc-cave-mode.c',
  'mc-cave-news.c',
  'mc-cave-rewards.c',
  'mc-cave-scenery.c',
  'mc-cave-texts.c',
  'mc-cave-travel.c',
  'mc-journey-page.c',
  'mc-map-chunk.c',
  'mc-map-painter.c',
  'mc-map.c',
  'mc-piece-icon.c',
  'mc-place-words.c',
  'mc-spark-input.c',
  'mc-world-row.c',
  'mc-worlds-page.c',
)

uses = [play_dep, world_dep]
ui_libraries += static_library('mc-cave', cave_sources, dependencies: uses)
cave_dep = declare_dependency(link_with: ui_libraries[-1], include_directories: '.', dependencies: uses)
