/* The common rules, each written from the answers to a few questions. */
#ifndef OUTLANE_EDIT_RECIPES_H
#define OUTLANE_EDIT_RECIPES_H

#include "edit/document.h"

#define MOST_QUESTIONS 5

typedef enum AnswerType {
    ANSWER_SWITCHES, /* this and the next two are names of parts, between spaces */
    ANSWER_HOLE,
    ANSWER_LAMPS,
    ANSWER_SOUND,
    ANSWER_NUMBER,
    ANSWER_WORDS,
} AnswerType;

/* What a named part is given, unless it has a lamp of its own already. */
typedef enum Marker { MARKER_NONE, MARKER_ARROW, MARKER_LAMP } Marker;

typedef struct Question {
    const char *label;
    AnswerType type;
    const char *usual; /* the answer to start from; for parts, their usual types */
    int least, most;   /* of a number, of parts, or of the bytes of words */
    Marker marker;
} Question;

typedef struct Recipe {
    const char *id, *title, *help;
    Question questions[MOST_QUESTIONS + 1]; /* ends with a NULL label */
    const char *pattern;                    /* see recipe_list.c */
} Recipe;

extern const Recipe recipes[];
extern const int recipe_count;

bool question_takes(const Question *question, const Element *part);
/* Whether the part is among the answer to start from. */
bool question_suggests(const Question *question, const Element *part);
void edit_apply_recipe(const Document *document, const char *id,
                       const char *const answers[MOST_QUESTIONS], Change *change);

#endif
