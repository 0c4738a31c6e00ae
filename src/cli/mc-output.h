/* What the commands print. It is always UTF-8, whatever the locale, and text from a level, a file
 * name or an argument can neither send control codes to the terminal nor break the JSON. */
#pragma once

#include <json-glib/json-glib.h>

/* Routes g_print() here too, and makes a failed write end the program with MC_EXIT_TROUBLE. */
void mc_output_init (void);

typedef enum
{
  MC_SIGN_PASS,
  MC_SIGN_WARNING,
  MC_SIGN_FAIL,
} McStatusSign;

/* Each of these prints one line and adds its ending. Only a complaint goes to standard error. */
void mc_say (const char *format, ...) G_GNUC_PRINTF (1, 2);
void mc_say_signed (McStatusSign sign, const char *format, ...) G_GNUC_PRINTF (2, 3);
void mc_complain (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Returns: (transfer full): @text as those print it. */
char *mc_output_clean (const char *text);

void mc_print_json (JsonNode *root);

/* Returns: (transfer full): a builder with an open object. */
JsonBuilder *mc_json_begin (void);

/* Closes the object that @json is building, and prints it. */
void mc_print_json_object (JsonBuilder *json);

#define MC_NO_COUNT (-1)

/* Each adds a member to the open object. A negative @count is null. */
void mc_json_add_string (JsonBuilder *json, const char *name, const char *text);
void mc_json_add_count (JsonBuilder *json, const char *name, int count);

/* Opens an array as a member of the open object. */
void mc_json_begin_list (JsonBuilder *json, const char *name);
