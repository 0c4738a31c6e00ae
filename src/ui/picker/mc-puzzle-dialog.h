/* Asks what kind of fresh puzzle to make, and starts it. */
#pragma once

#include <gtk/gtk.h>

void mc_puzzle_dialog_show (GtkWidget *page);
