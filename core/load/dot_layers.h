/* Animations and pictures, the two things that a dot display builds from layers. */
#ifndef OUTLANE_LOAD_DOT_LAYERS_H
#define OUTLANE_LOAD_DOT_LAYERS_H

#include "format/field.h"

/* The built-in animations, in the order of DisplayEffect. Ends with NULL. */
extern const char *const effect_keywords[];
extern const Record animation_record, dot_picture_record;

#endif
