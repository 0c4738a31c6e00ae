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

  /* Answers the Hint button in the solver's place, with mc_play_view_show_step(). It may wait. */
  void (*hint) (gpointer data);

  /* Returns: (transfer full) (nullable): more for a screen reader about the cell at @at. */
  char *(*describe_cell) (McPoint at, gpointer data);
} McPlayMode;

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
