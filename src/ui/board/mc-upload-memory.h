/* Under X11, Cairo sends each frame through shared memory, which it gives back as soon as nothing
 * else lies in it. Getting it again takes longer than painting a large frame, so this keeps a
 * little of it in use. */
#pragma once

#include <gtk/gtk.h>

/* Starts as zeros. */
typedef struct
{
  cairo_surface_t *keeper; /* (nullable) */
  int n_pixels;            /* of the largest frame that it serves */
} McUploadMemory;

/* Call before the mapped @widget draws. Does nothing on other displays. */
void mc_upload_memory_keep (McUploadMemory *self, GtkWidget *widget);
void mc_upload_memory_clear (McUploadMemory *self);
