draft_sources = files(
  'mc-analysis.c',
  'mc-autosave.c',
  'mc-clip-text.c',
  'mc-document.c',
  'mc-draft.c',
  'mc-edit-tools.c',
  'mc-editor-state.c',
  'mc-grid-clip.c',
  'mc-grid-edit.c',
  'mc-grid-text.c',
  'mc-header.c',
  'mc-id-check.c',
  'mc-legend-text.c',
  'mc-level-files.c',
  'mc-pack-draft.c',
  'mc-pack-edits.c',
  'mc-pack-file-edits.c',
  'mc-pack-listing.c',
  'mc-pack-rewrite.c',
  'mc-piece-choice.c',
  'mc-playable.c',
  'mc-proposal.c',
  'mc-ratings.c',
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

# For the library's own tests.
draft_internals_dep = declare_dependency(include_directories: '.', dependencies: draft_dep)
