/* Two strips of lettering that lie over a pixel-art table when it fills the screen. */
#include "video/panels/ticker.h"

#include <string.h>

#include "video/panels/panes.h"
#include "video/pixel/sprite.h"
#include "video/text/dot_font.h"

#define TEXT_SIZE 14
/* In the table's pixels: a taller font would hide too much of it. */
#define TALLEST_OWN_FONT 9
/* Pure black is the strips' transparent colour, so this is ORed into every colour. */
#define NEARLY_BLACK 0x080408ffU
#define METER_FRAMES (3 * FRAMES_PER_SECOND)

bool ticker_create(Ticker *ticker, const Skin *skin, int width, int scale)
{
    int rows = skin_font(skin, FACE_DOTS, TEXT_SIZE).size * DOT_ROWS / DOT_CAPITAL;
    int own_rows = skin->art->font.height;
    bool own = own_rows > 0 && own_rows <= TALLEST_OWN_FONT;
    rows = own ? maxi(rows, (own_rows + 1) * scale) : rows;
    *ticker = (Ticker){surface_create(width, 2 * rows), own ? scale : 0};
    return ticker->strips.pixels != NULL;
}

void ticker_free(Ticker *ticker) { surface_free(&ticker->strips); }

static void describe_progress(TickerContent *content, const FrameInputs *inputs)
{
    const DisplayText *display_text = &inputs->display_text;
    if (display_text->mode[0] && display_text->seconds != NONE) {
        text_format(content->aside, sizeof content->aside, "TIME %d  ", display_text->seconds);
    } else if (display_text->meter_count > 0) {
        uint32_t turn = inputs->state->frame / METER_FRAMES % (uint32_t)display_text->meter_count;
        const Meter *meter = &display_text->meters[turn];
        char number[TEXT_SCORE_SIZE];
        text_format(content->aside, sizeof content->aside, "%s %s", meter->label,
                    text_score(number, meter->value));
        if (meter->most > 0) {
            text_append(content->aside, sizeof content->aside, "/%s",
                        text_score(number, meter->most));
        }
        text_append(content->aside, sizeof content->aside, "  ");
    }
}

static void gather(TickerContent *content, const FrameInputs *inputs)
{
    const GameState *game = &inputs->state->machine.game;
    Readout readout;
    readout_fill(&readout, inputs->state, inputs->table, &inputs->display_text);
    memset(content, 0, sizeof *content);
    content->score = readout.score;
    content->message = readout.headline[0] || readout.detail[0];
    if (content->message) {
        text_format(content->line, sizeof content->line, "%s%s%s", readout.headline,
                    readout.headline[0] && readout.detail[0] ? "  " : "", readout.detail);
    } else {
        text_copy(content->line, sizeof content->line, pane_goal_text(inputs));
    }
    if (game->phase == GAME_OVER) {
        content->score = game->players ? content->score : NONE;
    } else {
        describe_progress(content, inputs);
        if (game->players > 1) {
            text_append(content->aside, sizeof content->aside, "P%d ", game->player + 1);
        }
        text_append(content->aside, sizeof content->aside, "%s", readout.right);
    }
}

/* In the table's own font, at the field's scale or a little less. Returns the area that it covered,
 * which is empty if that font cannot show the text. */
static Rect draw_in_table_font(const Ticker *ticker, const Skin *skin, Rect box, const char *text,
                               TextStyle style)
{
    if (!ticker->scale || !pixel_font_covers(&skin->art->font, text)) {
        return (Rect){0};
    }
    const PixelFont *font = &skin->art->font;
    int width = pixel_text_width(font, text);
    int scale = mini(ticker->scale, box.width / maxi(width, 1));
    if (scale < maxi(ticker->scale * 3 / 4, mini(ticker->scale, 2))) {
        return (Rect){0};
    }
    Rect at = rect_centred(box, width * scale, font->height * scale);
    if (style.align != ALIGN_CENTRE) {
        at.x = style.align == ALIGN_LEFT ? box.x : box.x + box.width - at.width;
    }
    const Colour colours[] = {style.colour | NEARLY_BLACK, skin->art->panel.outline | NEARLY_BLACK,
                              WHITE};
    pixel_text_draw(ticker->strips, font, text, colours, (PixelSpot){at.x, at.y, scale});
    return at;
}

/* Draws in the table's font if it can, or else in the dot font on a plate. */
static Rect draw_text(const Ticker *ticker, Skin *skin, Rect box, const char *text, TextStyle style)
{
    Rect ink = draw_in_table_font(ticker, skin, box, text, style);
    if (!*text || !rect_empty(ink)) {
        return ink;
    }
    int margin = skin_px(skin, 4);
    Rect inside = rect_inset(box, margin, 0);
    ink = skin_text(skin, ticker->strips, inside, text, style);
    Rect plate = rect_overlap(rect_inset(ink, -margin, -margin), box);
    brush_fill(ticker->strips, plate, skin->backing | NEARLY_BLACK);
    skin_text(skin, ticker->strips, inside, text, style);
    return plate;
}

static void draw_strips(Ticker *ticker, Skin *skin)
{
    const TickerContent *content = &ticker->shown;
    Rect foot = rect_inset(surface_rect(ticker->strips), skin_px(skin, 4), 0);
    Rect head = cut_top(&foot, ticker_rows(ticker));
    char score[TEXT_SCORE_SIZE];
    skin_score_text(skin, score, content->score, head.width / 3);
    int own_width = ticker->scale ? pixel_text_width(&skin->art->font, score) * ticker->scale : 0;
    int width = maxi(own_width, skin_width(skin, score, FACE_BOLD_DOTS, TEXT_SIZE));
    Rect corner = cut_left(&head, mini(width + 2 * skin_px(skin, 4), head.width / 2));
    brush_fill(ticker->strips, surface_rect(ticker->strips), BLACK);
    ticker->inks[0] = draw_text(ticker, skin, corner, content->score == NONE ? "" : score,
                                (TextStyle){FACE_BOLD_DOTS, TEXT_SIZE, skin->text, ALIGN_LEFT});
    ticker->inks[1] = draw_text(ticker, skin, head, content->aside,
                                (TextStyle){FACE_DOTS, TEXT_SIZE, skin->trim, ALIGN_RIGHT});
    ticker->inks[2] =
        draw_text(ticker, skin, foot, content->line,
                  content->message ? (TextStyle){FACE_BOLD_DOTS, TEXT_SIZE, skin->trim}
                                   : (TextStyle){FACE_DOTS, TEXT_SIZE, skin->text});
}

/* In runs of a fixed length, which compilers turn into SIMD. */
static void lay_row(uint16_t *restrict to, const uint16_t *restrict from, int width)
{
    const int run = 8;
    int x = 0;
    for (; x + run <= width; x += run) {
        for (int i = 0; i < run; i++) {
            to[x + i] = (uint16_t)((from[x + i] ? 0 : to[x + i]) | from[x + i]);
        }
    }
    for (; x < width; x++) {
        to[x] = from[x] ? from[x] : to[x];
    }
}

void ticker_draw(Ticker *ticker, Skin *skin, const FrameInputs *inputs, Surface field)
{
    TickerContent content;
    gather(&content, inputs);
    if (keep_if_changed(&ticker->shown, &content, sizeof content)) {
        draw_strips(ticker, skin);
    }
    int rows = ticker_rows(ticker);
    for (int i = 0; i < COUNT_OF(ticker->inks) && 2 * rows <= field.height; i++) {
        Rect ink = rect_overlap(ticker->inks[i], surface_rect(ticker->strips));
        for (int y = ink.y; y < ink.y + ink.height && ink.width > 0; y++) {
            uint16_t *row = surface_row(field, y < rows ? y : field.height - 2 * rows + y);
            lay_row(row + ink.x, surface_row(ticker->strips, y) + ink.x, ink.width);
        }
    }
}
