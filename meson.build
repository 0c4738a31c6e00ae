project('mirrorcave', 'c',
  version: '0.2.2',
  meson_version: '>= 1.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

app_id = 'io.github.mirrorcave.Mirrorcave'
prefix = get_option('prefix')
pkgdatadir = get_option('datadir') / meson.project_name()
pkglibexecdir = get_option('libexecdir') / meson.project_name()

# As system headers, the libraries' macros stay out of the compiler's and clang-tidy's reports.
gio_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
json_dep = dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system')
pangocairo_dep = dependency('pangocairo', version: '>= 1.50', include_type: 'system')
gtk_dep = dependency('gtk4', version: '>= 4.8', include_type: 'system')
# Only its headers: store/mc-libarchive.c loads the library when a zip needs it.
archive_dep = dependency('libarchive', version: '>= 3.4', include_type: 'system').partial_dependency(
  compile_args: true,
)
math_dep = cc.find_library('m', required: false)

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DG_LOG_DOMAIN="mirrorcave"',
  '-DGETTEXT_PACKAGE="mirrorcave"',
  '-DMC_APP_ID="@0@"'.format(app_id),
  '-DMC_VERSION="@0@"'.format(meson.project_version()),
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DJSON_VERSION_MIN_REQUIRED=JSON_VERSION_1_6',
  '-DJSON_VERSION_MAX_ALLOWED=JSON_VERSION_1_6',
  cc.get_supported_arguments(
    '-Werror=implicit-function-declaration',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wredundant-decls',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
  ),
  language: 'c',
)

subdir('data')
subdir('po')
subdir('src')
subdir('help')
subdir('tests')
