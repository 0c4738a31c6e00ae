/* Halves the cost of redrawing a whole window under X11.
 *
 * Cairo hands frames to the X server through a pool of shared memory, and frees the pool whenever
 * it is empty, which is after every frame. The kernel then has to find and clear each page again. A
 * tiny image kept in that pool prevents this. */
#pragma once

#include <gtk/gtk.h>

/* Starts as zeros. */
typedef struct
{
  cairo_surface_t *keeper;
  int n_pixels; /* in the largest window that the pool was made for */
} McUploadPool;

/* Does nothing on other window systems, or if the pool already suits @widget's window. */
void mc_upload_pool_keep (McUploadPool *self, GtkWidget *widget);
void mc_upload_pool_release (McUploadPool *self);
