/* The list of worlds, where one is started or taken up again. */
#pragma once

#include "mc-page.h"

McPageFactory mc_worlds_page_factory (void);
