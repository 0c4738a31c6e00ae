/* Which moves an attempt allows, what they would do, and what it says about the others. */
#include "mc-attempt.h"

#include <glib/gi18n.h>

G_DEFINE_QUARK (mc - move - error - quark, mc_move_error)

static gboolean
refuse (McMoveError code, const char *message, GError **error)
{
  g_set_error_literal (error, MC_MOVE_ERROR, (int) code, message);
  return FALSE;
}

gboolean
mc_attempt_knows (McAttempt *self, McPoint at)
{
  const McGrid *grid = mc_attempt_get_grid (self);

  return mc_attempt_get_rules (self).ignores_fog
         || (mc_grid_contains (grid, at)
             && mc_attempt_get_light (self)[mc_grid_index (grid, at)] != MC_LIGHT_DARK);
}

static const char *
choose_words (McAttempt *self, const char *for_mirrors, const char *for_pieces)
{
  return mc_stock_is_only_mirrors (mc_attempt_get_rules (self).stock) ? for_mirrors : for_pieces;
}

static const char *
why_not_floor (McAttempt *self, McPiece piece)
{
  switch (piece)
    {
    case MC_PIECE_WALL:
      return choose_words (self, _ ("A mirror cannot stand in rock."),
                           _ ("A piece cannot stand in rock."));
    case MC_PIECE_WATER:
      return choose_words (self, _ ("A mirror cannot stand in water."),
                           _ ("A piece cannot stand in water."));
    case MC_PIECE_FIXED_MIRROR:
      return _ ("This mirror is fixed and cannot be moved.");
    case MC_PIECE_FIXED_SPLITTER:
    case MC_PIECE_FIXED_PRISM:
      return _ ("This piece is fixed and cannot be moved.");
    case MC_PIECE_MIRROR:
      return _ ("There is a mirror here already.");
    case MC_PIECE_SPLITTER:
    case MC_PIECE_PRISM:
      return _ ("There is a piece here already.");
    default:
      return choose_words (self, _ ("A mirror can stand only on bare floor."),
                           _ ("A piece can stand only on bare floor."));
    }
}

static const char *
why_none_left (McAttempt *self, McCell piece)
{
  if (piece.piece == MC_PIECE_MIRROR
      && mc_stock_is_only_mirrors (mc_attempt_get_rules (self).stock))
    return _ ("No mirrors are left. Move or remove one.");
  if (mc_attempt_get_rules (self).stock.counts[mc_stock_kind_of (piece)] == 0)
    return _ ("This level has no piece of that kind.");
  return mc_stock_total (mc_attempt_get_stock_left (self)) == 0
             ? _ ("No pieces are left. Move or remove one.")
             : _ ("No piece of that kind is left. Move or remove one.");
}

static gboolean
check_free_floor (McAttempt *self, McPoint at, GError **error)
{
  const McCell cell = mc_grid_get (mc_attempt_get_grid (self), at);

  if (!mc_grid_contains (mc_attempt_get_grid (self), at))
    return refuse (MC_MOVE_ERROR_NOT_FLOOR, _ ("That place is out of the lamp’s reach."), error);
  /* This comes before any word on the piece, so that a refusal tells nothing about the dark. */
  if (!mc_attempt_knows (self, at) && !mc_cell_has_trait (cell, MC_TRAIT_SHOWS_IN_THE_DARK))
    return refuse (MC_MOVE_ERROR_UNSEEN,
                   choose_words (self,
                                 _ ("It is too dark there. Mirrors go only where light has been."),
                                 _ ("It is too dark there. Pieces go only where light has been.")),
                   error);
  return cell.piece == MC_PIECE_FLOOR
         || refuse (MC_MOVE_ERROR_NOT_FLOOR, why_not_floor (self, cell.piece), error);
}

static gboolean
check_place (McAttempt *self, McPoint at, McCell piece, GError **error)
{
  return check_free_floor (self, at, error)
         && (mc_attempt_get_stock_left (self).counts[mc_stock_kind_of (piece)] > 0
             || refuse (MC_MOVE_ERROR_NO_MIRRORS_LEFT, why_none_left (self, piece), error));
}

static gboolean
check_own_piece (McAttempt *self, McCell cell, GError **error)
{
  return mc_cell_has_trait (cell, MC_TRAIT_PLAYERS)
         || refuse (MC_MOVE_ERROR_NO_MIRROR_THERE,
                    choose_words (self, _ ("There is no mirror of yours here."),
                                  _ ("There is no piece of yours here.")),
                    error);
}

static gboolean
check_blast (McAttempt *self, McPoint at, GError **error)
{
  const McGrid *grid = mc_attempt_get_grid (self);
  const int cost = mc_blast_cost (mc_grid_get (grid, at));

  if (!mc_attempt_get_rules (self).endless || !mc_grid_contains (grid, at)
      || !mc_beam_strikes (mc_attempt_get_beam (self), at) || cost == 0)
    return refuse (MC_MOVE_ERROR_NOT_TOUCHED,
                   _ ("Sparks blast only the rock, growth or seal that stops the beam."), error);
  return mc_attempt_get_sparks_left (self) >= cost
         || refuse (MC_MOVE_ERROR_NO_SPARKS,
                    _ ("You have too few sparks. Light a beacon at par to earn one."), error);
}

static gboolean
foresee_click (McAttempt *self, McMove move, McCell *cell, GError **error)
{
  const McPoint at = move.at;
  const McStockKind held = mc_stock_kind_of (move.piece);
  const gboolean endless = mc_attempt_get_rules (self).endless;
  const McCell before = *cell;

  *cell = MC_CELL (MC_PIECE_FLOOR, 0);
  if (mc_cell_has_trait (before, MC_TRAIT_PLAYERS))
    {
      if (before.variant == MC_SLASH)
        *cell = mc_stock_piece (mc_stock_kind_of (before), MC_BACKSLASH);
      return TRUE;
    }
  if (endless && before.piece == MC_PIECE_LAMP)
    {
      *cell = MC_CELL (MC_PIECE_LAMP, mc_direction_clockwise (before.variant));
      return TRUE;
    }
  if (mc_attempt_get_rules (self).has_tongs && before.piece == MC_PIECE_FIXED_MIRROR
      && mc_attempt_knows (self, at))
    {
      *cell = MC_CELL (MC_PIECE_FIXED_MIRROR, mc_slant_other (before.variant));
      return TRUE;
    }
  *cell = mc_stock_piece (held != MC_N_STOCK_KINDS ? held : MC_STOCK_MIRROR, MC_SLASH);
  return check_place (self, at, *cell, error);
}

static gboolean
foresee (McAttempt *self, McMove move, McCell *cell, GError **error)
{
  const McCell before = *cell;

  switch (move.kind)
    {
    case MC_MOVE_CLICK:
      return foresee_click (self, move, cell, error);
    case MC_MOVE_TURN:
      cell->variant = mc_slant_other (before.variant);
      return check_own_piece (self, before, error);
    case MC_MOVE_PLACE:
      *cell = move.piece;
      g_return_val_if_fail (mc_stock_kind_of (move.piece) != MC_N_STOCK_KINDS, FALSE);
      return check_place (self, move.at, move.piece, error);
    case MC_MOVE_REMOVE:
      *cell = MC_CELL (MC_PIECE_FLOOR, 0);
      return check_own_piece (self, before, error);
    case MC_MOVE_BLAST:
      *cell = MC_CELL (MC_PIECE_FLOOR, 0);
      return check_blast (self, move.at, error);
    case MC_MOVE_SHIFT:
      return check_own_piece (self, before, error)
             && (mc_point_equal (move.at, move.to) || check_free_floor (self, move.to, error));
    default:
      return TRUE;
    }
}

gboolean
mc_attempt_foresee (McAttempt *self, McMove move, McCell *result, GError **error)
{
  McCell cell = mc_grid_get (mc_attempt_get_grid (self), move.at);

  /* `trace` lays out its mirrors in any order, so for it a win on the way ends nothing. */
  if (mc_attempt_is_won (self) && !mc_attempt_get_rules (self).ignores_fog
      && (move.kind != MC_MOVE_RESTART || !mc_attempt_can_go_back (self)))
    return refuse (MC_MOVE_ERROR_WON, _ ("The level is already won."), error);
  if (!foresee (self, move, &cell, error))
    return FALSE;
  if (result != NULL)
    *result = cell;
  return TRUE;
}

gboolean
mc_attempt_preview (McAttempt *self, McMove move, McPlacement *result, McBeam *beam)
{
  if (!mc_attempt_foresee (self, move, &result->cell, NULL))
    return FALSE;

  g_autoptr (McGrid) grid = mc_grid_copy (mc_attempt_get_grid (self));
  result->at = mc_move_get_destination (move);
  mc_grid_set (grid, move.at, MC_CELL (MC_PIECE_FLOOR, 0));
  mc_grid_set (grid, result->at, result->cell);
  mc_beam_trace_known (beam, grid, mc_attempt_get_light (self));
  mc_beam_measure_from_change (beam, grid, mc_attempt_get_beam (self), G_MAXINT);
  return TRUE;
}

static gboolean
could_be_made (McCell change, McPiece under, McRules rules)
{
  const gboolean cleared = rules.endless && mc_blast_cost (MC_CELL (under, 0)) > 0;

  if (mc_stock_kind_of (change) != MC_N_STOCK_KINDS)
    return change.variant <= MC_BACKSLASH && (under == MC_PIECE_FLOOR || cleared);
  switch (change.piece)
    {
    case MC_PIECE_FLOOR:
      return change.variant == 0 && cleared;
    case MC_PIECE_LAMP:
      return change.variant < MC_N_DIRECTIONS && rules.endless && under == MC_PIECE_LAMP;
    case MC_PIECE_FIXED_MIRROR:
      return change.variant <= MC_BACKSLASH && rules.has_tongs && under == MC_PIECE_FIXED_MIRROR;
    default:
      return FALSE;
    }
}

gboolean
mc_attempt_allows (McAttempt *self, const McPlacement *changes, int n_changes)
{
  McRules left = mc_attempt_get_rules (self);

  for (int i = 0; i < n_changes; i++)
    {
      const McCell under = mc_grid_get (mc_attempt_get_ground (self), changes[i].at);
      const McStockKind kind = mc_stock_kind_of (changes[i].cell);

      left.sparks -= mc_blast_cost (under);
      if (!mc_grid_contains (mc_attempt_get_ground (self), changes[i].at)
          || !could_be_made (changes[i].cell, under.piece, left) || left.sparks < 0
          || (kind != MC_N_STOCK_KINDS && left.stock.counts[kind]-- == 0))
        return FALSE;
    }
  return TRUE;
}
