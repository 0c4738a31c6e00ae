/* Level files and documents, for the tests of the draft and of the editor. */
#pragma once

#include "mc-document.h"
#include "mc-test.h"
#include "mc-user-packs.h"

#define LEVEL                                                                                      \
  "# Mine\nid: 1\nname: Pool\nmood: calm\ndifficulty: easy\nmax_mirrors: 2\n"                      \
  "███████\n"                                                                        \
  "█►....█\n"                                                                                \
  "█.....█\n"                                                                                  \
  "█....▷█\n"                                                                                \
  "███████\n"

#define TAKEN "The id 1 is already used by “old.txt”."

/* Returns: (transfer full): its path. */
static inline char *
write_home_file (const char *name, const char *text)
{
  char *path = g_build_filename (g_get_home_dir (), name, NULL);

  mc_test_write (path, text);
  return path;
}

static inline char *
write_level (const char *text)
{
  return write_home_file ("level.txt", text);
}

static inline void
assert_file (const char *path, const char *wanted)
{
  g_autofree char *text = mc_test_read (path);

  g_assert_cmpstr (text, ==, wanted);
}

static inline const char *
text_of (McDocument *document)
{
  return mc_draft_get_text (mc_document_get_draft (document));
}

/* Returns: (transfer full): the document, with the hint "Unsaved". */
static inline McDocument *
open_and_edit (const char *path)
{
  McDocument *document = mc_document_open (NULL, path, NULL);

  mc_draft_set_field (mc_document_get_draft (document), "hint", "Unsaved", MC_NO_GESTURE);
  return document;
}

static inline gboolean
file_holds (const char *path, const char *part)
{
  g_autofree char *text = NULL;

  return g_file_get_contents (path, &text, NULL, NULL) && strstr (text, part) != NULL;
}

/* Returns: (transfer full): the path of @name in the user's default pack. */
static inline char *
in_my_levels (const char *name)
{
  g_autofree char *pack = mc_user_pack_default ();

  return g_build_filename (pack, name, NULL);
}

/* Returns: (transfer full): its path. */
static inline char *
write_pack_file (const char *name, const char *text)
{
  char *path = in_my_levels (name);

  mc_test_write (path, text);
  return path;
}
