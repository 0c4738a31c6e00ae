play_sources = files(
  'mc-board-input.c',
  'mc-carrier.c',
  'mc-counters.c',
  'mc-cursor-stops.c',
  'mc-hint-card.c',
  'mc-key-card.c',
  'mc-message-fade.c',
  'mc-mirror-supply.c',
  'mc-narrator.c',
  'mc-par-figure.c',
  'mc-pencil.c',
  'mc-planning-aids.c',
  'mc-play-clock.c',
  'mc-play-dock.c',
  'mc-play-input.c',
  'mc-play-layout.c',
  'mc-play-menu.c',
  'mc-play-view.c',
  'mc-play-words.c',
  'mc-preview.c',
  'mc-spectrum-words.c',
  'mc-steady-label.c',
  'mc-stock-bar.c',
  'mc-stock-words.c',
  'mc-trace-back.c',
)

uses = [board_dep]
ui_libraries += static_library('mc-play', play_sources, dependencies: uses)
play_dep = declare_dependency(link_with: ui_libraries[-1], include_directories: '.', dependencies: uses)
