/* Modal questions, whose texts are all plain text, and what every window of the game shares. */
#pragma once

#include <gtk/gtk.h>

typedef enum
{
  MC_ANSWER_PLAIN,
  MC_ANSWER_SUGGESTED,
  MC_ANSWER_DESTRUCTIVE
} McAnswerStyle;

typedef struct
{
  const char *label; /* with a mnemonic */
  McAnswerStyle style;
} McAnswer;

typedef struct
{
  const char *heading;
  const char *body; /* (nullable) */

  /* (nullable) (transfer floating): below the body, and alive in the callback. Its first entry
   * gets the focus. */
  GtkWidget *extra;

  /* Ended by an empty one. The first is the safe one, which Escape and closing also give. Enter
   * gives the suggested one, if there is any. */
  McAnswer answers[5];
} McQuestion;

/* @answer is an index into the question's answers. */
typedef void (*McAnswerFunc) (int answer, gpointer data);

/* Calls @callback (nullable) exactly once, and keeps @parent alive until then. */
void mc_dialog_ask (GtkWidget *parent, const McQuestion *question, McAnswerFunc callback,
                    gpointer data);

/* Gives @window the game's look, and lets Escape close it if it has a @parent (nullable). */
void mc_toplevel_set_up (GtkWindow *window, GtkWidget *parent);
