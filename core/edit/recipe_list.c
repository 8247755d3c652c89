/* The recipes. A pattern is the inside of a "rules" section, in which ' is a quote, and
 *   $1   is the first answer,
 *   #1   how many parts it names,
 *   %1   its parts in plain words, or its number as "once" or "3 times",
 *   &1   those of its parts that are locks,
 *   @    a new name for what the recipe declares, which may be followed by a suffix,
 *   ~ ~  enclose what is left out if any answer in it is empty. */
#include "edit/recipes.h"

#define MOST_POINTS 1000000000
#define MOST_PARTS 32
#define MOST_TITLE 24

const Recipe recipes[] = {
    {"points",
     "Points",
     "Choose what a part scores when the ball hits it.",
     {{"When the ball hits", ANSWER_SWITCHES, "", 1, MOST_PARTS},
      {"Score", ANSWER_NUMBER, "5000", 0, MOST_POINTS},
      {"Show this message", ANSWER_WORDS, "", 0, MOST_TITLE}},
     "    'always': [\n"
     "      {'comment': 'Points for %1',\n"
     "       'on': '$1', 'do': 'score $2~; say $3 | {points}~'}\n"
     "    ]\n"},

    {"lamps",
     "Lamps",
     "Each hit lights one more lamp. Light them all for a prize.",
     {{"When the ball hits", ANSWER_SWITCHES, "", 1, MOST_PARTS},
      {"Light the next of", ANSWER_LAMPS, "", 1, MOST_PARTS},
      {"The last one scores", ANSWER_NUMBER, "25000", 0, MOST_POINTS}},
     "    'variables': {\n"
     "      '@': {'per': 'ball', 'most': #2}\n"
     "    },\n"
     "    'always': [\n"
     "      {'comment': 'Hitting %1 lights a lamp',\n"
     "       'on': '$1', 'if': '@ < #2', 'do': '@ += 1; if @ == #2: score $3; say ALL LIT | "
     "{points}'},\n"
     "      {'comment': 'Keeps those lamps lit',\n"
     "       'light': '$2', 'count': '@'}\n"
     "    ]\n"},

    {"bank",
     "Bank of targets",
     "Hit every target, in any order, for a prize. Each gets a lamp.",
     {{"The targets", ANSWER_SWITCHES, "target drop_target", 2, MOST_PARTS, MARKER_LAMP},
      {"Hitting them all scores", ANSWER_NUMBER, "50000", 0, MOST_POINTS},
      {"Show this message", ANSWER_WORDS, "BANK COMPLETE", 1, MOST_TITLE}},
     "    'sets': {\n"
     "      '@': {'of': '$1'}\n"
     "    },\n"
     "    'always': [\n"
     "      {'comment': 'Flashes the targets of a bank',\n"
     "       'shoot': '@', 'goal': 'HIT THE FLASHING TARGETS', 'do': 'score 1000'},\n"
     "      {'comment': 'The prize for that bank',\n"
     "       'on': '@', 'do': 'score $2; say $3 | {points}; show sweep_up'}\n"
     "    ],\n"
     "    'card': [\n"
     "      {'title': 'TARGETS', 'text': 'Hit them all, in any order.', 'parts': '@'}\n"
     "    ]\n"},

    {"multiball",
     "Lock and multiball",
     "Lock balls in a hole, then play them all at once for jackpots.",
     {{"Lock balls in", ANSWER_HOLE, "lock", 1, 1, MARKER_ARROW},
      {"Number of balls", ANSWER_NUMBER, "2", 2, 4},
      {"Jackpots are at", ANSWER_SWITCHES, "ramp", 1, MOST_PARTS, MARKER_ARROW},
      {"A jackpot scores", ANSWER_NUMBER, "100000", 0, MOST_POINTS}},
     "    'variables': {\n"
     "      '@_locked': 0\n"
     "    },\n"
     "    'always': [\n"
     "      {'comment': 'Locks balls in %1, for a multiball',\n"
     "       'while': 'not multiball', 'shoot': '$1', ~'activate': '&1', ~'goal': 'LOCK A BALL', "
     "'priority': 2, 'do': [\n"
     "        '@_locked += 1; score 10k',\n"
     "        'if @_locked < $2: say BALL {@_locked} LOCKED',\n"
     "        'else: @_locked = 0; announce MULTIBALL; show burst; wait 1.5; start @'\n"
     "      ]}\n"
     "    ],\n"
     "    'modes': {\n"
     "      '@': {'title': 'MULTIBALL', 'priority': 50, 'multiball': $2, 'ball_save': 10, 'rules': "
     "[\n"
     "        {'comment': 'Jackpots',\n"
     "         'shoot': '$3', 'style': 'flash', 'goal': 'SHOOT FOR JACKPOTS', 'do': 'score $4; "
     "announce JACKPOT | {points}'}\n"
     "      ]}\n"
     "    },\n"
     "    'card': [\n"
     "      {'title': 'MULTIBALL', 'text': 'Lock $2 balls. Then shoot %3 for jackpots.', 'parts': "
     "'$1 $3'}\n"
     "    ]\n"},

    {"timed",
     "Timed mode",
     "One shot starts the clock, and others pay well until it runs out.",
     {{"It starts when the ball hits", ANSWER_SWITCHES, "saucer scoop", 1, MOST_PARTS,
       MARKER_ARROW},
      {"Seconds", ANSWER_NUMBER, "20", 3, 600},
      {"Meanwhile, aim for", ANSWER_SWITCHES, "bumper", 1, MOST_PARTS, MARKER_ARROW},
      {"Each hit scores", ANSWER_NUMBER, "20000", 0, MOST_POINTS},
      {"It is called", ANSWER_WORDS, "FRENZY", 1, MOST_TITLE}},
     "    'always': [\n"
     "      {'comment': 'Hitting %1 starts a timed mode',\n"
     "       'while': 'not @', 'shoot': '$1', 'goal': 'START $5', 'do': 'announce $5; start @'}\n"
     "    ],\n"
     "    'modes': {\n"
     "      '@': {'title': '$5', 'seconds': $2, 'rules': [\n"
     "        {'shoot': '$3', 'style': 'flash', 'goal': 'SCORE WHILE YOU CAN', 'do': 'score $4'},\n"
     "        {'on': 'stop', 'do': 'say $5 | {@.points}'}\n"
     "      ]}\n"
     "    },\n"
     "    'card': [\n"
     "      {'title': '$5', 'text': 'Shoot %1. Then you have $2 seconds to hit %3.', 'parts': '$1 "
     "$3'}\n"
     "    ]\n"},

    {"goal",
     "Goal",
     "Something for players to achieve. It stays done from game to game.",
     {{"Hit", ANSWER_SWITCHES, "ramp", 1, MOST_PARTS},
      {"Times in one game", ANSWER_NUMBER, "3", 1, 255},
      {"It is called", ANSWER_WORDS, "Sharpshooter", 1, MOST_TITLE}},
     "    'goals': {\n"
     "      '@': {'title': '$3', 'text': 'Hit %1, %2 in a game.', 'on': '$1', 'to': $2}\n"
     "    }\n"},

    /* With no "if", the rule would take the place of the part's own score. */
    {"sound",
     "Sound",
     "Play a sound when the ball hits a part. Drop in a file to add your own.",
     {{"When the ball hits", ANSWER_SWITCHES, "", 1, MOST_PARTS}, {"Play", ANSWER_SOUND, "", 1, 1}},
     "    'always': [\n"
     "      {'comment': 'A sound for %1',\n"
     "       'on': '$1', 'if': 'ball > 0', 'do': 'sound $2'}\n"
     "    ]\n"},
};

const int recipe_count = COUNT_OF(recipes);
