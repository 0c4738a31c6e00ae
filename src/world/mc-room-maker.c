#include "mc-room-maker.h"

#include <sys/resource.h>

#define HOPS_KEPT 2
#define NICENESS 10

/* Shared by the table and the worker. */
typedef struct
{
  McChunkId id;
  McCave cave;
  GMutex making;
  McRoom *room;       /* under `making` */
  gboolean is_wanted; /* atomic */
} Order;

struct _McRoomMaker
{
  McCave cave;
  GThreadPool *worker;
  GHashTable *orders; /* a set of Order */
};

static void
clear_order (gpointer data)
{
  Order *order = data;

  g_mutex_clear (&order->making);
  g_clear_pointer (&order->room, mc_room_unref);
}

static void
cancel_order (gpointer data)
{
  Order *order = data;

  g_atomic_int_set (&order->is_wanted, FALSE);
  g_atomic_rc_box_release_full (order, clear_order);
}

/* Whichever thread comes first does the work, and the other waits for it. */
static void
fill_order (Order *order)
{
  g_autoptr (GMutexLocker) lock = g_mutex_locker_new (&order->making);

  if (order->room == NULL && g_atomic_int_get (&order->is_wanted))
    order->room = mc_room_new (order->id, mc_room_plan_make_puzzle (order->cave, order->id));
}

static void
work (gpointer order, gpointer unused)
{
  /* On Linux this is the calling thread alone. Frames come first when processors are few. */
  setpriority (PRIO_PROCESS, 0, NICENESS);
  fill_order (order);
  g_atomic_rc_box_release_full (order, clear_order);
}

McRoomMaker *
mc_room_maker_new (McCave cave)
{
  McRoomMaker *self = g_new (McRoomMaker, 1);

  *self = (McRoomMaker){ cave, g_thread_pool_new (work, NULL, 1, TRUE, NULL),
                         g_hash_table_new_full (mc_chunk_id_hash, mc_chunk_id_keys_equal,
                                                cancel_order, NULL) };
  return self;
}

void
mc_room_maker_free (McRoomMaker *self)
{
  g_hash_table_unref (self->orders);
  g_thread_pool_free (self->worker, FALSE, TRUE);
  g_free (self);
}

void
mc_room_maker_order (McRoomMaker *self, McChunkId id)
{
  if (g_hash_table_contains (self->orders, &id))
    return;

  Order *order = g_atomic_rc_box_new0 (Order);
  *order = (Order){ id, self->cave, .is_wanted = TRUE };
  g_mutex_init (&order->making);
  g_hash_table_add (self->orders, order);
  g_thread_pool_push (self->worker, g_atomic_rc_box_acquire (order), NULL);
}

static gboolean
is_far (gpointer id, gpointer unused, gpointer lamp)
{
  return mc_chunk_id_distance (*(McChunkId *) id, *(McChunkId *) lamp) > HOPS_KEPT;
}

void
mc_room_maker_forget_far (McRoomMaker *self, McChunkId lamp)
{
  g_hash_table_foreach_remove (self->orders, is_far, &lamp);
}

gboolean
mc_room_maker_is_making (McRoomMaker *self, McChunkId id)
{
  return g_hash_table_contains (self->orders, &id) && !mc_room_maker_has_made (self, id);
}

gboolean
mc_room_maker_has_made (McRoomMaker *self, McChunkId id)
{
  Order *order = g_hash_table_lookup (self->orders, &id);

  if (order == NULL || !g_mutex_trylock (&order->making))
    return FALSE;

  const gboolean is_made = order->room != NULL;
  g_mutex_unlock (&order->making);
  return is_made;
}

McRoom *
mc_room_maker_take (McRoomMaker *self, McChunkId id)
{
  mc_room_maker_order (self, id);

  Order *order = g_hash_table_lookup (self->orders, &id);
  fill_order (order);

  McRoom *room = mc_room_ref (order->room);
  g_hash_table_remove (self->orders, &id);
  return room;
}
