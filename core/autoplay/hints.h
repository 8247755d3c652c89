/* How automatic players press the buttons that a table's rules ask for with "press". */
#ifndef OUTLANE_AUTOPLAY_HINTS_H
#define OUTLANE_AUTOPLAY_HINTS_H

#include "autoplay/player.h"

/* The buttons to press in the next frame, beyond those that flip and plunge. */
uint16_t hints_follow(Player *player, const Table *table, const Machine *machine);
void hints_sync(Archive *archive, Hints *hints);

#endif
