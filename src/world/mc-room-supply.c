#include "mc-room-supply.h"

static gboolean
has_room (McWorldStore *store, McChunkId id)
{
  return mc_room_plan_of (mc_world_store_get_state (store)->cave, id).kind != MC_ROOM_NONE;
}

/* Returns: (transfer full) */
static McRoom *
fetch (McRoomMaker *maker, McWorldStore *store, McChunkId id)
{
  McRoom *room = mc_world_store_get_room (store, id);

  if (room == NULL)
    {
      room = mc_room_maker_take (maker, id);
      mc_world_store_put_room (store, room);
      mc_world_store_touch (store);
    }
  return room;
}

McRoom *
mc_room_supply_arrive (McRoomMaker *maker, McWorldStore *store)
{
  const McChunkId lamp = mc_world_store_get_state (store)->lamp;
  McRoom *room = has_room (store, lamp) ? fetch (maker, store, lamp) : NULL;

  mc_room_maker_forget_far (maker, lamp);
  for (int slot = 0; slot < MC_WINDOW_CHUNKS; slot++)
    {
      const McChunkId id = mc_window_chunk_id (lamp, slot);

      if (slot != MC_WINDOW_MIDDLE && has_room (store, id)
          && mc_world_store_get_delta (store, id).room == MC_ROOM_DARK)
        mc_room_maker_order (maker, id);
    }
  return room;
}

void
mc_room_supply_leave (McRoomMaker *maker, McWorldStore *store)
{
  for (int slot = 0; slot < MC_WINDOW_CHUNKS; slot++)
    {
      const McChunkId id = mc_window_chunk_id (mc_world_store_get_state (store)->lamp, slot);
      const McDelta delta = mc_world_store_get_delta (store, id);

      if (delta.lit && delta.room == MC_ROOM_DARK && mc_room_maker_has_made (maker, id))
        mc_room_unref (fetch (maker, store, id));
    }
}
