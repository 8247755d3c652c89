/* Finds the parts and lamps that each entry of the rules card points at. */
#ifndef OUTLANE_LOAD_RULES_CARD_READER_H
#define OUTLANE_LOAD_RULES_CARD_READER_H

#include "load/rules/compiler.h"

/* Call it once the rules are compiled, since a mode stands for what its rules light. */
bool compile_card(Compiler *compiler);

#endif
