programs = ['usage', 'validate', 'solve', 'trace', 'make']
suite_needs = [command_programs, compiled_schemas, catalogs]
suite_deps = [
  declare_dependency(link_with: static_library('mc-run', 'mc-run.c', dependencies: support_dep)),
]
