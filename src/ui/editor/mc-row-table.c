#include "mc-row-table.h"

McRowTable
mc_row_table_make (McPackListing *listing)
{
  McRowTable self = { 0 };

  if (listing == NULL)
    return self;
  self.listing = mc_pack_listing_ref (listing);
  self.keys = g_new (McPackRowKey, 2 * (gsize) listing->n_items);
  for (int i = 0; i < listing->n_items; i++)
    {
      if (listing->items[i].begins_chapter)
        self.keys[self.n_rows++] = (McPackRowKey){ i, .is_heading = TRUE };
      self.keys[self.n_rows++] = (McPackRowKey){ i };
    }
  return self;
}

void
mc_row_table_clear (McRowTable *self)
{
  g_clear_pointer (&self->listing, mc_pack_listing_unref);
  g_clear_pointer (&self->keys, g_free);
}

McPackRowKey
mc_row_table_get (const McRowTable *self, guint position)
{
  return position < self->n_rows ? self->keys[position] : (McPackRowKey){ -1 };
}

guint
mc_row_table_find (const McRowTable *self, McPackRowKey key)
{
  for (guint i = 0; i < self->n_rows; i++)
    if (self->keys[i].index == key.index && (key.is_heading || !self->keys[i].is_heading))
      return i;
  return GTK_INVALID_LIST_POSITION;
}

guint
mc_row_table_follow (const McRowTable *self, const McRowTable *old, guint position)
{
  McPackRowKey key = mc_row_table_get (old, position);

  if (self->listing == NULL || key.index < 0)
    return GTK_INVALID_LIST_POSITION;

  const int found =
      mc_pack_listing_find (self->listing, old->listing->items[key.index].entry->path);
  key.index = found >= 0 ? found : MIN (key.index, self->listing->n_items - 1);
  return mc_row_table_find (self, key);
}
