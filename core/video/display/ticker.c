/* Two strips of lettering that lie over a pixel-art table when it fills the screen. */
#include "video/display/ticker.h"

#include <string.h>

#include "video/display/dot_font.h"
#include "video/screen/panes.h"

#define TEXT_SIZE 14
#define METER_FRAMES (3 * FRAMES_PER_SECOND)
/* What is left of RGB565's channels when it is shifted by one bit, and by three. */
#define HALF_MASK 0x7bef
#define EIGHTH_MASK 0x18e3

bool ticker_create(Ticker *ticker, const Skin *skin, int width)
{
    int rows = skin_font(skin, FACE_DOTS, TEXT_SIZE).size * DOT_ROWS / DOT_CAPITAL;
    *ticker = (Ticker){surface_create(width, 2 * rows)};
    return ticker->strips.pixels != NULL;
}

void ticker_free(Ticker *ticker) { surface_free(&ticker->strips); }

static void describe_progress(TickerFacts *facts, const Moment *moment)
{
    const Bulletin *bulletin = &moment->bulletin;
    if (bulletin->mode[0] && bulletin->seconds != NONE) {
        text_format(facts->aside, sizeof facts->aside, "TIME %d   ", bulletin->seconds);
    } else if (bulletin->meter_count > 0) {
        uint32_t turn = moment->state->frame / METER_FRAMES % (uint32_t)bulletin->meter_count;
        const Meter *meter = &bulletin->meters[turn];
        char number[TEXT_SCORE_SIZE];
        text_format(facts->aside, sizeof facts->aside, "%s %s", meter->label,
                    text_score(number, meter->value));
        if (meter->most > 0) {
            text_append(facts->aside, sizeof facts->aside, "/%s", text_score(number, meter->most));
        }
        text_append(facts->aside, sizeof facts->aside, "   ");
    }
}

static void gather(TickerFacts *facts, const Moment *moment)
{
    const GameState *game = &moment->state->machine.game;
    Readout readout;
    readout_fill(&readout, moment->state, moment->table, &moment->bulletin);
    memset(facts, 0, sizeof *facts);
    facts->score = readout.score;
    facts->message = readout.headline[0] || readout.detail[0];
    if (facts->message) {
        text_format(facts->line, sizeof facts->line, "%s%s%s", readout.headline,
                    readout.headline[0] && readout.detail[0] ? "  " : "", readout.detail);
    } else {
        text_copy(facts->line, sizeof facts->line, pane_goal_text(moment));
    }
    if (game->phase != GAME_OVER) {
        describe_progress(facts, moment);
        if (game->players > 1) {
            text_append(facts->aside, sizeof facts->aside, "P%d ", game->player + 1);
        }
        text_append(facts->aside, sizeof facts->aside, "%s", readout.right);
    }
}

static void letter(Ticker *ticker, Skin *skin)
{
    const TickerFacts *facts = &ticker->shown;
    Rect foot = rect_inset(surface_rect(ticker->strips), skin_px(skin, 6), 0);
    Rect head = cut_top(&foot, ticker_rows(ticker));
    brush_fill(ticker->strips, surface_rect(ticker->strips), BLACK);
    skin_score(skin, ticker->strips, cut_left(&head, head.width / 3), facts->score,
               (TextStyle){FACE_BOLD_DOTS, TEXT_SIZE, skin->text, ALIGN_LEFT});
    skin_text(skin, ticker->strips, head, facts->aside,
              (TextStyle){FACE_DOTS, TEXT_SIZE, skin->trim, ALIGN_RIGHT});
    skin_text(skin, ticker->strips, foot, facts->line,
              facts->message ? (TextStyle){FACE_BOLD_DOTS, TEXT_SIZE, skin->trim}
                             : (TextStyle){FACE_DOTS, TEXT_SIZE, skin->text});
}

/* In runs of a fixed length, which compilers turn into SIMD. */
static void lay_row(uint16_t *restrict to, const uint16_t *restrict from, int width)
{
    const int run = 8;
    int x = 0;
    for (; x + run <= width; x += run) {
        for (int i = 0; i < run; i++) {
            uint16_t half = (to[x + i] >> 1) & HALF_MASK;
            uint16_t dark = (uint16_t)(half - ((to[x + i] >> 3) & EIGHTH_MASK));
            to[x + i] = from[x + i] ? from[x + i] : dark;
        }
    }
    for (; x < width; x++) {
        to[x] = from[x];
    }
}

void ticker_draw(Ticker *ticker, Skin *skin, const Moment *moment, Surface field)
{
    TickerFacts facts;
    gather(&facts, moment);
    if (keep_if_changed(&ticker->shown, &facts, sizeof facts)) {
        letter(ticker, skin);
    }
    int rows = ticker_rows(ticker);
    for (int y = 0; y < rows && 2 * rows <= field.height; y++) {
        lay_row(surface_row(field, y), surface_row(ticker->strips, y), field.width);
        lay_row(surface_row(field, field.height - rows + y), surface_row(ticker->strips, rows + y),
                field.width);
    }
}
