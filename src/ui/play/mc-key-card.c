#include "mc-key-card.h"

#include "mc-accessible-names.h"
#include "mc-painter.h"
#include "mc-pixels.h"
#include "mc-sentences.h"
#include "mc-shapes.h"
#include "mc-widget-utils.h"

#include <glib/gi18n.h>

#define ICON_SIZE 30
#define LINE_CHARS 44

struct _McKeyCard
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkWidget *scroller, *lines;
  McDrawnPiece pictures[MC_N_PIECES];
};

G_DEFINE_FINAL_TYPE (McKeyCard, mc_key_card, GTK_TYPE_BOX)

/* The lines of the card, as widgets and as one text to be read out. */
typedef struct
{
  GtkBox *box;
  GString *spoken;
} Lines;

/* Returns: (nullable): NULL for a piece that needs no line. */
static const char *
find_rule (McPiece piece, McRules rules)
{
  const gboolean endless = rules.endless;

  if (piece == MC_PIECE_FIXED_MIRROR && rules.has_tongs)
    return _ ("Click a fixed mirror to turn it with the tongs.");
  if (piece == MC_PIECE_TARGET)
    return endless ? _ ("A beacon is lit by a beam that follows its arrow.")
                   : _ ("A target takes light that follows its arrow. Other light passes.");
  if (piece == MC_PIECE_LAMP && endless)
    return _ ("The lamp sends out the beam. Click it to turn it.");
  if (piece == MC_PIECE_CRYSTAL && endless)
    return _ ("Light a crystal to widen the lamp’s glow.");
  if (piece == MC_PIECE_LIT_BEACON)
    return _ ("Click a lit beacon to move the lamp there. A star shows that its par was met.");
  if (piece == MC_PIECE_GROWTH)
    return _ ("Growth stops the beam until a spark clears it.");
  if (piece == MC_PIECE_SEAL)
    return _ ("A seal shuts a crystal in. Lead the beam to it, and break it with three sparks.");
  if (piece == MC_PIECE_MASONRY)
    return _ ("No spark breaks a built wall. A room lights up when the lamp comes to its beacon.");
  if (piece == MC_PIECE_VAULT)
    return _ ("A vault opens only to the tool on its door.");
  return mc_pieces[piece].rule.text != NULL ? _ (mc_pieces[piece].rule.text) : NULL;
}

/* The printed key's order, with the Endless Cave's own pieces last. */
static int
compare_places (gconstpointer a, gconstpointer b)
{
  const guint place = mc_pieces[((const McCell *) a)->piece].rule.place - 1U;
  const guint other = mc_pieces[((const McCell *) b)->piece].rule.place - 1U;

  return (place > other) - (place < other);
}

static void
add_sample (GArray *samples, McCell cell, gboolean *shows_color)
{
  *shows_color |= cell.color != MC_NO_COLOR;
  for (guint i = 0; i < samples->len; i++)
    if (g_array_index (samples, McCell, i).piece == cell.piece)
      return;
  g_array_append_val (samples, cell);
}

/* Returns: (transfer full): an McCell for each piece that the player knows of. */
static GArray *
list_known_pieces (McAttempt *attempt, gboolean *has_dark, gboolean *shows_color)
{
  const McGrid *ground = mc_attempt_get_ground (attempt);
  const guint8 *light = mc_attempt_get_light (attempt);
  GArray *samples = g_array_new (FALSE, FALSE, sizeof (McCell));

  for (McStockKind kind = 0; kind < MC_N_STOCK_KINDS; kind++)
    if (mc_attempt_get_rules (attempt).stock.counts[kind] > 0)
      add_sample (samples, mc_stock_piece (kind, MC_SLASH), shows_color);
  for (int i = 0; i < mc_grid_n_cells (ground); i++)
    {
      const gboolean is_dark = light[i] == MC_LIGHT_DARK && !mc_attempt_is_won (attempt);

      *has_dark |= is_dark;
      if (!is_dark || mc_cell_has_trait (ground->cells[i], MC_TRAIT_SHOWS_IN_THE_DARK))
        add_sample (samples, ground->cells[i], shows_color);
    }
  g_array_sort (samples, compare_places);
  return samples;
}

static void
draw_piece (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const McDrawnPiece *piece = data;

  /* Among colours, a goal that takes any looks different on the board. */
  if (piece->has_colors && piece->cell.color == MC_NO_COLOR
      && mc_cell_has_trait (piece->cell, MC_TRAIT_GOAL))
    {
      mc_cairo_prepare (cr, (McVector){ width / 2.0, height / 2.0 }, width);
      mc_shape_draw (cr, piece);
    }
  else
    mc_paint_icon (cr, piece->cell, width);
}

static GtkWidget *
picture_new (McDrawnPiece *piece)
{
  GtkWidget *picture = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", ICON_SIZE,
                                     "content-height", ICON_SIZE, "valign", GTK_ALIGN_CENTER,
                                     "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  mc_drawing_area_set_image_func (GTK_DRAWING_AREA (picture), draw_piece, piece);
  return picture;
}

static GtkWidget *
star_new (void)
{
  return g_object_new (GTK_TYPE_IMAGE, "icon-name", "mc-star-symbolic", "pixel-size", 20,
                       "width-request", ICON_SIZE, "css-classes",
                       (const char *[]){ "bright", NULL }, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

/* @picture is (nullable) (transfer floating). */
static void
add_line (Lines lines, GtkWidget *picture, const char *text, const char *css_class)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                    PANGO_WRAP_WORD_CHAR, "max-width-chars", LINE_CHARS, "hexpand", TRUE, NULL);

  gtk_widget_add_css_class (line, css_class);
  if (picture != NULL)
    gtk_box_append (GTK_BOX (line), picture);
  gtk_box_append (GTK_BOX (line), label);
  gtk_box_append (lines.box, line);
  mc_sentences_append (lines.spoken, text);
}

static void
add_pieces (McKeyCard *self, Lines lines, McAttempt *attempt)
{
  const McRules rules = mc_attempt_get_rules (attempt);
  const gboolean has_colors = mc_attempt_shows_colors (attempt);
  gboolean has_dark = FALSE, shows_color = FALSE;
  g_autoptr (GArray) samples = list_known_pieces (attempt, &has_dark, &shows_color);

  for (guint i = 0; i < samples->len; i++)
    {
      McCell cell = g_array_index (samples, McCell, i);
      const char *rule = find_rule (cell.piece, rules);

      if (has_colors && cell.piece == MC_PIECE_LAMP && cell.color == MC_NO_COLOR)
        cell.color = MC_WHITE;
      self->pictures[cell.piece] =
          (McDrawnPiece){ &mc_palette_screen, cell, .has_colors = has_colors };
      if (rule != NULL)
        add_line (lines, picture_new (&self->pictures[cell.piece]), rule, "rule");
    }
  if (shows_color)
    add_line (lines, NULL,
              _ ("Red and green make yellow, red and blue magenta, green and blue cyan, and all "
                 "three white. A coloured goal wants exactly its colour."),
              "note");
  if (has_dark)
    add_line (lines, NULL, _ ("Whatever you find in the dark joins this key."), "note");
}

void
mc_key_card_open (McKeyCard *self, const McPlayContext *context, const char *par)
{
  const McLevel *level = context->level;
  const char *description = level != NULL ? mc_level_get_text (level, MC_TEXT_DESCRIPTION) : "";
  g_autoptr (GString) spoken = g_string_new (NULL);
  const Lines lines = { GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 5)), spoken };

  gtk_label_set_text (self->title, level != NULL ? mc_level_get_text (level, MC_TEXT_NAME)
                                                 : _ ("The Endless Cave"));
  if (*description != '\0')
    add_line (lines, NULL, description, "description");
  if (par != NULL)
    add_line (lines, star_new (), par, "rule");
  add_pieces (self, lines, context->attempt);
  self->lines = GTK_WIDGET (lines.box);
  gtk_scrolled_window_set_child (GTK_SCROLLED_WINDOW (self->scroller), self->lines);
  mc_widget_set_accessible_label (self->scroller, spoken->str);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  gtk_widget_grab_focus (self->scroller);
}

void
mc_key_card_close (McKeyCard *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

int
mc_key_card_measure_height (McKeyCard *self, int width)
{
  const McWidths lines = mc_widget_measure_width (self->lines);
  const int lack = mc_widget_measure_width (GTK_WIDGET (self)).natural - width;

  return mc_widget_measure_height (GTK_WIDGET (self), width)
         - mc_widget_measure_height (self->lines, -1)
         + mc_widget_measure_height (self->lines, MAX (lines.natural - lack, lines.minimum));
}

static void
mc_key_card_class_init (McKeyCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "keycard");
  gtk_widget_class_set_template_from_resource (widget_class, MC_RESOURCE ("play/mc-key-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, McKeyCard, title);
  gtk_widget_class_bind_template_child (widget_class, McKeyCard, scroller);
  gtk_widget_class_bind_template_callback (widget_class, mc_key_card_close);
}

static void
mc_key_card_init (McKeyCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mc_widget_name_icon_buttons (GTK_WIDGET (self));
}
