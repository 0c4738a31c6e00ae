/* Spending sparks by two steps: the first says what it will buy and cost, and the second spends. */
#pragma once

#include "mc-play-view.h"
#include "mc-sparks.h"

/* Borrows the view and the journey. */
typedef struct
{
  McPlayView *view;
  McJourney *journey;
  gboolean is_aiming;
  McSparkUse use;
  McPoint asked; /* the cell that a blast would clear */
} McSparkInput;

/* From the menu, which has named the cost. A mirror is borrowed at once; the others wait for a
 * click on their place. */
void mc_spark_input_choose (McSparkInput *self, McSparkUse use);

/* Returns: whether the click was for a spark, or asked about one. */
gboolean mc_spark_input_click (McSparkInput *self, McPoint at);

/* Returns: whether it was aiming. */
gboolean mc_spark_input_cancel (McSparkInput *self);

/* Appends the McMark that show where it would go. */
void mc_spark_input_add_marks (const McSparkInput *self, GArray *marks);
