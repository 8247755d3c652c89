/* Decides what the score display says, in any style. */
#include "video/display/display.h"

#include <string.h>

#include "table/display_spec.h"
#include "video/text/dot_font.h"

#define ATTRACT_MESSAGE_FRAMES (3 * FRAMES_PER_SECOND)
/* The intensity at which a lamp shows the glow's own colour. */
#define PURE_GLOW 200

const DisplayDriver *display_driver(const Table *table)
{
    static const DisplayDriver *const drivers[] = {[DISPLAY_SEGMENTS] = &segment_display,
                                                   [DISPLAY_DOTS] = &dot_display,
                                                   [DISPLAY_PIXELS] = &pixel_display};
    return drivers[table->display->style];
}

Colour display_light(Colour glow, int intensity)
{
    Colour glass = colour_mix(0x050505ffU, glow, 0.025f);
    if (intensity <= PURE_GLOW) {
        return colour_mix(glass, glow, (float)intensity / PURE_GLOW);
    }
    /* An overexposed lamp gains most in the channels that it already has a little of. */
    Colour hot =
        colour_of(mini(2 * colour_red(glow) + 24, 255), mini(2 * colour_green(glow) + 24, 255),
                  mini(2 * colour_blue(glow) + 110, 255), 255);
    return colour_mix(glow, hot, 0.5f * (float)(intensity - PURE_GLOW) / (255 - PURE_GLOW));
}

static void announce(Readout *readout, const char *headline, const char *detail, int animation)
{
    text_copy(readout->headline, sizeof readout->headline, headline);
    text_copy(readout->detail, sizeof readout->detail, detail);
    readout->animation = animation;
}

static void capitalise(char *text)
{
    for (const char *at = text; *at; at++) {
        if ((unsigned char)*at >= 0x80) {
            return; /* Half in capitals would look worse than none. */
        }
    }
    for (; *text; text++) {
        *text = plain_capital((unsigned char)*text);
    }
}

static void fill_attract(Readout *readout, const State *state, const Table *table)
{
    enum { NAME, INVITATION, BEST, MESSAGE_COUNT };
    int clock = (int)(state->frame % (MESSAGE_COUNT * ATTRACT_MESSAGE_FRAMES));
    int message = clock / ATTRACT_MESSAGE_FRAMES;
    const Score *best = &state->scores.entries[0];
    readout->age = clock % ATTRACT_MESSAGE_FRAMES;
    if (message == NAME) {
        announce(readout, table->name, "", DISPLAY_SPARKLE);
        capitalise(readout->headline);
    } else if (message == INVITATION) {
        announce(readout, "PRESS START", "1 TO 4 PLAYERS", DISPLAY_CHASE);
    } else if (state->scores.count > 0) {
        char points[TEXT_SCORE_SIZE];
        char title[READOUT_LABEL_SIZE];
        text_format(title, sizeof title, "BEST  %s", best->initials);
        announce(readout, title, text_score(points, best->points), DISPLAY_BURST);
    } else {
        announce(readout, "FREE PLAY", "", DISPLAY_BALLS);
    }
}

static void fill_game(Readout *readout, const State *state, const DisplayText *display_text)
{
    const GameState *game = &state->machine.game;
    announce(readout, display_text->headline, display_text->detail, display_text->animation);
    readout->age = clampi(display_text->age, 0, UINT16_MAX);
    text_copy(readout->mode, sizeof readout->mode, display_text->mode);
    if (state->shell.page == PAGE_DEMO) {
        text_copy(readout->left, sizeof readout->left, "DEMO");
    } else {
        text_format(readout->left, sizeof readout->left, "PLAYER %d", game->player + 1);
    }
    text_format(readout->right, sizeof readout->right, "BALL %d", game->ball);
}

void readout_fill(Readout *readout, const State *state, const Table *table,
                  const DisplayText *display_text)
{
    const GameState *game = &state->machine.game;
    const ShellState *shell = &state->shell;
    memset(readout, 0, sizeof *readout);
    readout->score = game->scores[shell->page == PAGE_INITIALS ? shell->signer : game->player];
    readout->animation = NONE;
    if (shell->page == PAGE_INITIALS) {
        announce(readout, "GREAT SCORE", "YOUR INITIALS", DISPLAY_FIREWORKS);
        readout->age = shell->age;
    } else if (shell->page == PAGE_RESULTS) {
        char points[TEXT_SCORE_SIZE];
        announce(readout, "GAME OVER", game->players == 1 ? text_score(points, readout->score) : "",
                 NONE);
        readout->age = shell->age;
    } else if (game->phase == GAME_OVER) {
        fill_attract(readout, state, table);
    } else {
        fill_game(readout, state, display_text);
    }
}
