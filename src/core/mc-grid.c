#include "mc-grid.h"
#include "mc-legend.h"

#define HASH_DIGITS 20

static gsize
size_in_bytes (int width, int height)
{
  return sizeof (McGrid) + sizeof (McCell) * width * height;
}

static void
empty_lists (McGrid *self)
{
  self->lamps[0] = self->targets[0] = MC_NOWHERE;
  self->n_lamps = self->n_targets = self->n_crystals = 0;
  for (int pair = 0; pair < MC_MAX_PORTAL_PAIRS; pair++)
    self->portals[pair][0] = self->portals[pair][1] = MC_NOWHERE;
}

McGrid *
mc_grid_new (int width, int height)
{
  g_return_val_if_fail (width > 0 && height > 0, NULL);

  McGrid *self = g_malloc0 (size_in_bytes (width, height));
  self->width = width;
  self->height = height;
  empty_lists (self);
  return self;
}

McGrid *
mc_grid_copy (const McGrid *self)
{
  return g_memdup2 (self, size_in_bytes (self->width, self->height));
}

void
mc_grid_free (McGrid *self)
{
  g_free (self);
}

void
mc_grid_set (McGrid *self, McPoint at, McCell cell)
{
  g_return_if_fail (mc_grid_contains (self, at));

  McCell *slot = &self->cells[mc_grid_index (self, at)];
  const gboolean changes_lists =
      mc_cell_has_trait (*slot, MC_TRAIT_LISTED) || mc_cell_has_trait (cell, MC_TRAIT_LISTED);

  cell.look = slot->look;
  *slot = cell;
  if (changes_lists)
    mc_grid_survey (self);
}

static gboolean
claim (McPoint *slot, McPoint at)
{
  if (mc_point_is_somewhere (*slot))
    return FALSE;
  *slot = at;
  return TRUE;
}

static void
append (McPoint *list, int *count, McPoint at)
{
  if (*count < MC_MAX_LISTED)
    list[*count] = at;
  ++*count;
}

void
mc_grid_survey (McGrid *self)
{
  const int n_cells = mc_grid_n_cells (self);

  empty_lists (self);
  for (int i = 0; i < n_cells; i++)
    {
      const McCell cell = self->cells[i];
      if (G_LIKELY (!mc_cell_has_trait (cell, MC_TRAIT_LISTED)))
        continue;

      const McPoint at = mc_grid_point (self, i);
      if (cell.piece == MC_PIECE_CRYSTAL)
        self->n_crystals++;
      else if (cell.piece == MC_PIECE_LAMP)
        append (self->lamps, &self->n_lamps, at);
      else if (cell.piece == MC_PIECE_TARGET)
        append (self->targets, &self->n_targets, at);
      else if (!claim (&self->portals[cell.variant][0], at))
        claim (&self->portals[cell.variant][1], at);
    }
}

McPoint
mc_grid_twin (const McGrid *self, McPoint at)
{
  const McPoint *ends = self->portals[mc_grid_get (self, at).variant];

  if (mc_point_equal (at, ends[1]))
    return ends[0];
  return mc_point_equal (at, ends[0]) && mc_point_is_somewhere (ends[1]) ? ends[1] : at;
}

void
mc_grid_append_row (const McGrid *self, int y, GString *text)
{
  for (int x = 0; x < self->width; x++)
    {
      const McCell cell = self->cells[y * self->width + x];
      g_autofree char *words = mc_cell_needs_letter (cell) ? mc_cell_to_words (cell) : NULL;

      if (words != NULL)
        g_string_append_printf (text, "[%s]", words);
      else
        g_string_append_unichar (text, mc_cell_to_symbol (cell));
    }
}

char *
mc_grid_to_text (const McGrid *self)
{
  GString *text = g_string_new (NULL);

  for (int y = 0; y < self->height; y++)
    {
      mc_grid_append_row (self, y, text);
      g_string_append_c (text, '\n');
    }
  return g_string_free (text, FALSE);
}

gboolean
mc_grid_has_colors (const McGrid *self, McStock stock)
{
  for (McStockKind kind = 0; kind < MC_N_STOCK_KINDS; kind++)
    if (stock.counts[kind] > 0 && mc_stock_kinds[kind].piece.color != MC_NO_COLOR)
      return TRUE;
  for (int i = 0; i < mc_grid_n_cells (self); i++)
    if (self->cells[i].color != MC_NO_COLOR)
      return TRUE;
  return FALSE;
}

gboolean
mc_grid_uses_spectrum (const McGrid *self, McStock stock)
{
  for (int i = 0; i < mc_grid_n_cells (self); i++)
    if (self->cells[i].color != MC_NO_COLOR
        || mc_cell_has_trait (self->cells[i], MC_TRAIT_LETTERED))
      return TRUE;
  return self->n_lamps > 1 || self->n_targets > 1 || !mc_stock_is_only_mirrors (stock);
}

gboolean
mc_grid_has_single_beam (const McGrid *self, McStock stock)
{
  for (int i = 0; i < mc_grid_n_cells (self); i++)
    if (mc_cell_has_trait (self->cells[i], MC_TRAIT_ENDS_SINGLE_BEAM))
      return FALSE;
  return self->n_lamps <= 1 && mc_stock_is_only_mirrors (stock);
}

char *
mc_grid_hash (const McGrid *self, McStock stock)
{
  g_autofree char *rows = mc_grid_to_text (self);
  g_autoptr (GString) text = g_string_new (rows);

  for (McStockKind kind = 0; kind < MC_N_STOCK_KINDS; kind++)
    if (kind != MC_STOCK_MIRROR && stock.counts[kind] > 0)
      g_string_append_printf (text, "%s: %d\n", mc_stock_kinds[kind].key, stock.counts[kind]);

  char *hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text->str, -1);
  hash[HASH_DIGITS] = '\0';
  return hash;
}

void
mc_grid_assign (McGrid *self, const McGrid *source)
{
  g_return_if_fail (self->width == source->width && self->height == source->height);

  memcpy (self, source, size_in_bytes (source->width, source->height));
}
