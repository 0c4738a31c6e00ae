#include "mc-trouble.h"

G_LOCK_DEFINE_STATIC (messages);
static GQueue messages = G_QUEUE_INIT;
static void (*current_listener) (void);

static void
call_listener (gpointer unused)
{
  if (current_listener != NULL)
    current_listener ();
}

void
mc_trouble_report (const GError *error)
{
  if (error == NULL)
    return;
  G_LOCK (messages);
  g_queue_push_tail (&messages, g_strdup (error->message));
  G_UNLOCK (messages);
  g_idle_add_once (call_listener, NULL);
}

char *
mc_trouble_take (void)
{
  G_LOCK (messages);
  char *message = g_queue_pop_head (&messages);
  G_UNLOCK (messages);
  return message;
}

void
mc_trouble_set_listener (void (*listener) (void))
{
  current_listener = listener;
}
