/* Decides what the display says, in any style. */
#include "video/display/display.h"

#include <string.h>

#include "table/display_spec.h"
#include "video/text/dot_font.h"
#include "video/ui/awards.h"

#define ATTRACT_MESSAGE_FRAMES (3 * FRAMES_PER_SECOND)
#define PAGE_STEPS (3 * STEPS_PER_SECOND)
/* The age of words that stand still: they have opened, and have not begun to scroll. */
#define STANDING_AGE 24
/* The intensity at which a lamp shows the glow's own colour. */
#define PURE_GLOW 200

const DisplayDriver *display_driver(const Table *table)
{
    static const DisplayDriver *const drivers[] = {[DISPLAY_SEGMENTS] = &segment_display,
                                                   [DISPLAY_DOTS] = &dot_display,
                                                   [DISPLAY_PIXELS] = &pixel_display,
                                                   [DISPLAY_REELS] = &lit_display};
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
        char title[GAME_TEXT_SIZE];
        text_format(title, sizeof title, "BEST  %s", best->initials);
        announce(readout, title, text_score(points, best->points), DISPLAY_BURST);
    } else {
        announce(readout, "FREE PLAY", "", DISPLAY_BALLS);
    }
}

const char *meter_text(char out[METER_TEXT_SIZE], const Meter *meter)
{
    char most[TEXT_SCORE_SIZE];
    text_score(out, meter->value);
    if (meter->most > 0) {
        text_append(out, METER_TEXT_SIZE, "/%s", text_score(most, meter->most));
    }
    return out;
}

static void stand(Readout *readout, const char *headline, const char *detail)
{
    announce(readout, headline, detail, NONE);
    readout->age = STANDING_AGE;
}

static int pages_of(int count, int room) { return (count + room - 1) / room; }

/* Member by member, which leaves the padding zero. */
static void show_page(Readout *readout, const Meter *meters, int count, int page, int room)
{
    readout->meter_count = mini(count - page * room, room);
    for (int i = 0; i < readout->meter_count; i++) {
        readout->meters[i].label = meters[page * room + i].label;
        readout->meters[i].value = meters[page * room + i].value;
        readout->meters[i].most = meters[page * room + i].most;
    }
}

int waiting_players(const GameState *game, Meter rows[OUTLANE_MAX_PLAYERS])
{
    static const char *const names[OUTLANE_MAX_PLAYERS] = {"P1", "P2", "P3", "P4"};
    int count = 0;
    for (int i = 0; i < game->players; i++) {
        if (i != game->player) {
            rows[count++] = (Meter){names[i], game->scores[i]};
        }
    }
    return count;
}

/* For a table that has no meters. */
static void show_score_to_beat(Readout *readout, const FrameInputs *inputs)
{
    const ScoreList *scores = frame_scores(inputs);
    char points[TEXT_SCORE_SIZE];
    if (scores->count > 0) {
        stand(readout, "BEST SCORE", text_score(points, scores->entries[0].points));
    } else {
        stand(readout, "GOOD LUCK", "");
    }
}

static void fill_between_messages(Readout *readout, const FrameInputs *inputs, int room,
                                  bool list_players)
{
    const GameState *game = &inputs->state->machine.game;
    const DisplayText *text = &inputs->display_text;
    Meter waiting[OUTLANE_MAX_PLAYERS];
    int waiting_count = list_players ? waiting_players(game, waiting) : 0;
    int meter_pages = pages_of(text->meter_count, room);
    int pages = meter_pages + pages_of(waiting_count, room);
    bool demo = inputs->state->shell.page == PAGE_DEMO;
    int page = (int)(game->clock / PAGE_STEPS % (uint32_t)maxi(pages + demo, 1));
    if (page < meter_pages) {
        show_page(readout, text->meters, text->meter_count, page, room);
    } else if (page < pages) {
        show_page(readout, waiting, waiting_count, page - meter_pages, room);
    } else if (demo) {
        stand(readout, "PRESS START", "");
    } else {
        show_score_to_beat(readout, inputs);
    }
}

static void fill_game(Readout *readout, const FrameInputs *inputs, int room, bool list_players)
{
    static const char *const counts[OUTLANE_MAX_PLAYERS + 1] = {"", "1 PLAYER", "2 PLAYERS",
                                                                "3 PLAYERS", "4 PLAYERS"};
    const DisplayText *text = &inputs->display_text;
    const GameState *game = &inputs->state->machine.game;
    if (text->headline[0] || text->detail[0] || text->animation != NONE) {
        announce(readout, text->headline, text->detail, text->animation);
        readout->age = clampi(text->age, 0, UINT16_MAX);
        readout->tilted = game_shows_tilt(game);
    } else if (!game->launched && inputs->state->shell.in_game) {
        stand(readout, counts[game->players], text->can_add_player ? "START ADDS ONE" : "");
    } else {
        fill_between_messages(readout, inputs, room, list_players);
    }
}

void readout_fill(Readout *readout, const FrameInputs *inputs, int room, bool list_players)
{
    const ShellState *shell = &inputs->state->shell;
    memset(readout, 0, sizeof *readout);
    readout->animation = NONE;
    if (shell->page == PAGE_INITIALS) {
        const GameState *game = &inputs->state->machine.game;
        bool great = game->scores[shell->signer] >=
                     medal_score(inputs->table, (GameKind)game->kind, MEDAL_BRONZE);
        announce(readout, great ? "GREAT SCORE" : "GAME OVER", "YOUR INITIALS",
                 great ? DISPLAY_FIREWORKS : NONE);
        readout->age = shell->age;
    } else if (shell->page == PAGE_RESULTS) {
        announce(readout, "GAME OVER", "", NONE);
        readout->age = shell->age;
    } else if (inputs->state->machine.game.phase == GAME_OVER) {
        fill_attract(readout, inputs->state, inputs->table);
    } else {
        fill_game(readout, inputs, room, list_players);
    }
}
