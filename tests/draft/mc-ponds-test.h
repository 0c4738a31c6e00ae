/* A small pack, and a way to say in one line what it holds. */
#pragma once

#include "mc-document-test.h"
#include "mc-header.h"
#include "mc-pack-edits.h"
#include "mc-pack-undo.h"
#include "mc-paths.h"

#define PONDS_INI                                                                                  \
  "# By the lake\n[Pack]\nTitle=Ponds\nAuthor=Ann\nMood=calm\n\n"                                  \
  "[Chapter 1]\nTitle=Dawn\nFirst=1\n\n[Chapter 2]\nTitle=Dusk\nFirst=3\n"
#define PONDS "[Dawn] A B [Dusk] C D"

/* Returns: (transfer none): the path of @name in the pack Ponds, or of the pack for NULL. */
static inline const char *
in_ponds (const char *name)
{
  g_autofree char *folder = mc_path (MC_FOLDER_USER_PACKS, "ponds");
  g_autofree char *path = g_build_filename (folder, name, NULL);

  return g_intern_string (path);
}

static inline void
write_pond (const char *file, const char *name, int id)
{
  g_autofree char *named = mc_header_set (LEVEL, MC_KEY_NAME, name);
  g_autofree char *text = mc_header_set_number (named, MC_KEY_ID, id);

  mc_test_write (in_ponds (file), text);
}

/* With the levels A to D, in a.txt to d.txt. Returns: (transfer full) */
static inline McPackDraft *
make_ponds (const char *ini)
{
  g_autofree char *marker = write_home_file ("home", "");

  write_pond ("a.txt", "A", 1);
  write_pond ("b.txt", "B", 2);
  write_pond ("c.txt", "C", 3);
  write_pond ("d.txt", "D", 4);
  mc_test_write (in_ponds (MC_PACK_FILE), ini);
  return mc_pack_draft_new (NULL, in_ponds (NULL));
}

/* Returns: (transfer full): like PONDS, with a "!" after what cannot be played. */
static inline char *
outline_of (const char *folder)
{
  g_autoptr (McPackListing) listing = mc_pack_listing_read (folder, NULL);
  GString *text = g_string_new (listing->damage);

  for (int i = 0; i < listing->n_items; i++)
    {
      if (listing->items[i].begins_chapter)
        g_string_append_printf (text, "[%s] ", mc_pack_listing_chapter_title (listing, i)->plain);
      g_string_append_printf (text, "%s%s ", listing->items[i].name,
                              listing->items[i].entry->level == NULL ? "!" : "");
    }
  return g_strchomp (g_string_free (text, FALSE));
}

static inline gboolean
ponds_are (const char *wanted)
{
  g_autofree char *found = outline_of (in_ponds (NULL));

  return g_str_equal (found, wanted);
}

#define assert_ponds(wanted)                                                                       \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *outline = outline_of (in_ponds (NULL));                                       \
    g_assert_cmpstr (outline, ==, wanted);                                                         \
  }                                                                                                \
  G_STMT_END
