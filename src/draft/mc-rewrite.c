#include "mc-rewrite.h"

static McSpan
first_line_ending (const char *text)
{
  static const char newline[] = "\n";
  const McSpan line = mc_span_take_line (&text);

  if (line.end < text)
    return (McSpan){ line.end, text };
  return (McSpan){ newline, newline + 1 };
}

McRewrite
mc_rewrite_begin (const char *text)
{
  return (McRewrite){ g_string_sized_new (strlen (text)), text, first_line_ending (text) };
}

void
mc_rewrite_append (McRewrite *self, McSpan span)
{
  g_string_append_len (self->out, span.start, mc_span_length (span));
}

void
mc_rewrite_keep (McRewrite *self, const char *place)
{
  mc_rewrite_append (self, (McSpan){ self->copied, place });
  self->copied = place;
}

void
mc_rewrite_drop (McRewrite *self, McSpan span)
{
  mc_rewrite_keep (self, span.start);
  self->copied = span.end;
}

void
mc_rewrite_end_line (McRewrite *self)
{
  mc_rewrite_append (self, self->ending);
}

void
mc_rewrite_break_line (McRewrite *self, const McLine *like)
{
  mc_rewrite_end_line (self);
  mc_rewrite_append (self, like->parts.margin);
}

void
mc_rewrite_add_empty_line (McRewrite *self, const McLine *like)
{
  mc_rewrite_end_line (self);
  mc_rewrite_append (self, mc_span_trim (like->parts.margin));
}

void
mc_rewrite_drop_line (McRewrite *self, const McLine *line)
{
  const gboolean keeps_marks = line->parts.opens != line->parts.closes;

  mc_rewrite_drop (self,
                   keeps_marks ? line->parts.body : (McSpan){ line->whole.start, line->next });
}

char *
mc_rewrite_finish (McRewrite *self)
{
  g_string_append (self->out, self->copied);
  return g_string_free (g_steal_pointer (&self->out), FALSE);
}
