bot_dep = declare_dependency(
  link_with: static_library('mc-bot', 'mc-bot.c', dependencies: world_dep),
  include_directories: '.',
  dependencies: world_dep,
)

programs = ['terrain', 'places', 'promise', 'journey', 'light', 'sparks', 'crystals', 'rooms',
            'room-files', 'source', 'saving', 'formats', 'faults', 'kills', 'worlds']
suite_deps = [
  bot_dep,
  declare_dependency(
    link_with: static_library('mc-test-world', 'mc-test-world.c',
      dependencies: [bot_dep, support_dep],
    ),
  ),
]
