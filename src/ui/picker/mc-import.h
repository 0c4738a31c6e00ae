/* Levels and packs from outside: dropped, pasted or chosen. */
#pragma once

#include "mc-pack-browser.h"

void mc_import_accept_drops (GtkWidget *area, McPackBrowser *browser);
void mc_import_from_clipboard (McPackBrowser *browser);
void mc_import_from_chooser (McPackBrowser *browser, GtkFileChooserAction action);
void mc_import_zip_from_chooser (McPackBrowser *browser);

/* @value holds a GdkFileList or a string. */
void mc_import_value (McPackBrowser *browser, const GValue *value);
