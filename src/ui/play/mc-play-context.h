/* What is being played. The play view owns it; its input and its words only read it. */
#pragma once

#include "mc-attempt.h"
#include "mc-scene.h"

/* What a game mode adds to the plain rules. Each may be NULL. */
typedef struct
{
  /* Gives @scene its surround and origin. */
  void (*fill_scene) (McScene *scene, gpointer data);

  /* Appends McMark, such as the glimmer of beacons. */
  void (*add_marks) (GArray *marks, gpointer data);

  /* Sees a primary click first. Returns: TRUE if it used it. */
  gboolean (*click) (McPoint at, gpointer data);

  /* Returns: (transfer full) (nullable): what to say above the board while nothing is amiss. */
  char *(*guide) (gpointer data);

  /* Whether it will use the next click, so that no move is previewed. */
  gboolean (*awaits_click) (gpointer data);

  /* May answer the Hint button in the solver's place, with mc_play_view_show_step(). Returns:
   * whether it did. */
  gboolean (*hint) (gpointer data);

  /* Returns: (transfer full) (nullable): more for a screen reader about the cell at @at. */
  char *(*describe_cell) (McPoint at, gpointer data);
} McPlayMode;

/* Whether the light is shown in its colours. In the open cave, a prism in the pouch is not enough.
 */
static inline gboolean
mc_attempt_shows_colors (McAttempt *attempt)
{
  const McRules rules = mc_attempt_get_rules (attempt);

  return mc_grid_has_colors (mc_attempt_get_grid (attempt),
                             rules.endless ? MC_MIRRORS (0) : rules.stock);
}

/* Which controls are explained on screen. */
typedef enum
{
  MC_COACH_NOTHING,
  MC_COACH_CLICKS,
  MC_COACH_SWEEPS,
  MC_COACH_PLANS,
  MC_COACH_STOCK,
} McCoaching;

typedef struct
{
  McAttempt *attempt; /* NULL until the first is set */
  McLevel *level;     /* (nullable) */
  McPlayMode mode;
  gpointer mode_data;
  McCoaching coaching;
} McPlayContext;
