programs = ['pack']
suite_deps = [store_dep, declare_dependency(
  link_with: static_library('mc-design-review', 'mc-design-review.c', dependencies: solver_dep),
)]
suite_needs = [compiled_schemas]
