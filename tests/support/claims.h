/* Checks claims of the manual's, written as short scripts, on a whole machine with real physics.
 *
 * A script has ; between its statements. Lengths and speeds are millimetres from the middle of the
 * table, and are scaled to suit the model. A RANGE is a number, or two with .. between them.
 *
 *   new                       begins a new game
 *   do ACTION                 has a rule do it; & stands for a semicolon
 *   trip ELEMENT              raises its usual event; a, b and c are sensors
 *   ball X Y VX VY [LAYER]    places the waiting ball, or else one more
 *   pad BUTTONS               holds any of L, R, B and U (up), or with - none
 *   wait FRAMES, skip FRAMES  as in a replay
 *   until EVENT               waits for the rules to hear it once more
 *   heard EVENT = RANGE       how often they have
 *   EXPRESSION = RANGE        its value
 *   ball.x = RANGE            also y, vy, speed and height, of the ball last placed
 *   shows = TEXT              the display's headline, or * for only an animation, or - for neither
 *   lamp = RANGE, sounds = RANGE   the drive of the lamp `lamp`; the sounds that rules have played
 */
#ifndef OUTLANE_TESTS_CLAIMS_H
#define OUTLANE_TESTS_CLAIMS_H

#include <stdint.h>

#include "table/model.h"

typedef struct Claim {
    const char *kind;
    /* Elements, in which <N> is a length, or members of the rules. Among them is one named `it`. A
       backtick stands for a double quote. */
    const char *parts, *rules;
    const char *script;
} Claim;

typedef struct Verdict {
    int untrue;                            /* statements, each of which has been printed */
    int64_t least_position, most_position; /* of the part `it`, in any frame */
} Verdict;

Verdict claim_check(const Claim *claim, Model model);
/* Whether the table that the script needs is accepted. */
bool claim_loads(const Claim *claim, Model model);

/* Whether a script shows that the event comes, asserts something after an action that begins with
   these words, or asserts the value. */
bool claim_hears(const Claim *claim, const char *event);
bool claim_does(const Claim *claim, const char *action);
bool claim_reads(const Claim *claim, const char *value);

#endif
