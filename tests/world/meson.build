bot_dep = declare_dependency(
  link_with: static_library('mc-bot', 'mc-bot.c', dependencies: world_dep),
  include_directories: '.',
  dependencies: world_dep,
)

programs = ['terrain', 'promise', 'journey', 'saving', 'faults', 'kills', 'worlds']
suite_deps = [bot_dep]
