/* libarchive, loaded when the first zip is met. It brings a dozen libraries with it, which would
 * take longer to load than most commands take to run. */
#pragma once

#include <archive.h>
#include <archive_entry.h>
#include <glib.h>

#define MC_LIBARCHIVE_FUNCTIONS(F)                                                                 \
  F (entry_filetype)                                                                               \
  F (entry_free)                                                                                   \
  F (entry_is_encrypted)                                                                           \
  F (entry_new)                                                                                    \
  F (entry_pathname)                                                                               \
  F (entry_set_mode)                                                                               \
  F (entry_set_pathname)                                                                           \
  F (entry_set_size)                                                                               \
  F (entry_size)                                                                                   \
  F (error_string)                                                                                 \
  F (read_data)                                                                                    \
  F (read_free)                                                                                    \
  F (read_new)                                                                                     \
  F (read_next_header)                                                                             \
  F (read_open_memory)                                                                             \
  F (read_support_format_zip_seekable)                                                             \
  F (write_close)                                                                                  \
  F (write_data)                                                                                   \
  F (write_free)                                                                                   \
  F (write_header)                                                                                 \
  F (write_new)                                                                                    \
  F (write_open)                                                                                   \
  F (write_set_bytes_per_block)                                                                    \
  F (write_set_format_zip)

/* Each function under its name without "archive_". */
typedef struct
{
#define MC_DECLARE_FUNCTION(name) typeof (archive_##name) *(name);
  MC_LIBARCHIVE_FUNCTIONS (MC_DECLARE_FUNCTION)
} McLibarchive;

/* libarchive turns names into the locale's encoding, and drops those that do not fit. So this also
 * gives the thread a UTF-8 locale, until mc_libarchive_end().
 * Returns: (transfer none) (nullable) */
McLibarchive *mc_libarchive_begin (GError **error);
void mc_libarchive_end (McLibarchive *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (McLibarchive, mc_libarchive_end)
