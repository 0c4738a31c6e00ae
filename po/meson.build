# `ninja mirrorcave-update-po` refreshes the template and merges it into each language.
extract_strings = find_program('../build-aux/extract-strings')
meson.override_find_program('xgettext', extract_strings)

catalogs = i18n.gettext(meson.project_name())[0]
