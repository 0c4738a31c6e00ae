draft_sources = files(
  'mc-analysis.c',
  'mc-autosave.c',
  'mc-document.c',
  'mc-draft.c',
  'mc-edit-tools.c',
  'mc-grid-clip.c',
  'mc-grid-edit.c',
  'mc-grid-text.c',
  'mc-header.c',
  'mc-level-files.c',
  'mc-playable.c',
  'mc-recent.c',
  'mc-recovery.c',
  'mc-repair.c',
  'mc-rewrite.c',
  'mc-selection.c',
  'mc-stroke.c',
)

draft_dep = declare_dependency(
  link_with: static_library('mc-draft', draft_sources,
    include_directories: 'include',
    dependencies: store_dep,
  ),
  include_directories: 'include',
  dependencies: store_dep,
)
