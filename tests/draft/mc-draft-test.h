/* What the tests of the draft share. */
#pragma once

#include "mc-draft.h"
#include "mc-test.h"

#define HEADER "id: 1\nname: Test\ndifficulty: easy\nmax_mirrors: 2\n\n"

static inline McDraft *
mc_test_draft (const char *text)
{
  g_autoptr (GError) error = NULL;
  McDraft *draft = mc_draft_new (text, -1, &error);

  g_assert_no_error (error);
  return draft;
}

#define mc_assert_text(draft, text) g_assert_cmpstr (mc_draft_get_text (draft), ==, text)
