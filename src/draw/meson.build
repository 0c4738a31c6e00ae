draw_dep = declare_dependency(
  include_directories: '.',
  dependencies: [core_dep, pangocairo_dep, math_dep],
)
