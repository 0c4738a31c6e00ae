# Reading GTK's headers is two thirds of compiling a file, so all files share one precompiled copy.
# Meson makes one for each target; this target exists only to have it made.
header_library = static_library('mc-precompiled',
  configure_file(output: 'empty.c', command: ['touch', '@OUTPUT@']),
  c_pch: 'include/mc-gtk.h',
  dependencies: gtk_dep,
)
# Orders the compiling after it, and repeats that when GTK changes.
header_stamp = custom_target(
  input: header_library,
  output: 'mc-gtk-stamp.h',
  command: ['touch', '@OUTPUT@'],
)

precompiled_gtk_dep = declare_dependency(
  compile_args: ['-fPIC', '-includemc-gtk.h', '-includemc-gtk-stamp.h'],
  include_directories: [header_library.private_dir_include(), 'include'],
  sources: header_stamp,
  dependencies: gtk_dep,
)
