/* The parts of the panels that change. */
#include "video/screen/panes.h"

#include <string.h>

#include "video/display/dot_font.h"
#include "video/menus/blocks.h"
#include "video/menus/prompts.h"

#define LEDGER_PAGE_FRAMES (3 * FRAMES_PER_SECOND)
#define LEDGER_SIZE 11
#define MOST_PIPS 8
#define GOAL_SIZE 16
#define GOAL_LINES 5

static Rect inside(const Skin *skin, Rect pane)
{
    return rect_inset((Rect){0, 0, pane.width, pane.height}, skin_px(skin, 7), skin_px(skin, 3));
}

static bool idle(const Moment *moment) { return moment->state->machine.game.phase == GAME_OVER; }

static void gather_status(PaneFacts *facts, const Moment *moment)
{
    if (!idle(moment)) {
        facts->status.ball = moment->state->machine.game.ball;
        facts->status.multiplier = moment->bulletin.multiplier;
        facts->status.extra_balls = moment->bulletin.extra_balls;
        facts->status.ball_save = moment->bulletin.ball_save;
    }
}

/* A legend that is filled when lit, and only lettered when not. */
static void draw_legend(Skin *skin, Surface surface, Rect area, const char *text, bool lit)
{
    if (lit) {
        skin_plate(skin, surface, area, skin->trim);
    }
    skin_text(
        skin, surface, rect_inset(area, skin_px(skin, 2), 0), text,
        (TextStyle){FACE_BOLD, 9, lit ? skin->well : colour_mix(skin->well, skin->text, 0.26f)});
}

static void draw_status(const PaneFacts *facts, Skin *skin, Surface surface)
{
    int gap = skin_px(skin, 3);
    Rect row = rect_inset(surface_rect(surface), gap, gap);
    int third = (row.width - 2 * gap) / 3;
    char text[24];
    draw_legend(skin, surface, cut_left(&row, third), "SAVE", facts->status.ball_save);
    draw_legend(skin, surface, cut_right(&row, third), "EXTRA", facts->status.extra_balls > 0);
    text_format(text, sizeof text, "%dX", clampi(facts->status.multiplier, 1, 999));
    draw_legend(skin, surface, rect_inset(row, gap, 0), text, facts->status.multiplier > 1);
}

const char *pane_goal_text(const Moment *moment)
{
    if (moment->bulletin.goal[0]) {
        return moment->bulletin.goal;
    }
    return moment->plunging ? "Launch the ball" : "Shoot the lit lamps";
}

static void gather_goal(PaneFacts *facts, const Moment *moment)
{
    facts->goal.idle = idle(moment);
    if (!facts->goal.idle) {
        text_copy(facts->goal.mode, GAME_TEXT_SIZE, moment->bulletin.mode);
        text_copy(facts->goal.goal, GAME_TEXT_SIZE, pane_goal_text(moment));
        facts->goal.seconds = moment->bulletin.seconds;
    }
}

static void draw_mode(const PaneFacts *facts, Skin *skin, Surface surface, Rect row)
{
    TextStyle style = {FACE_BOLD, 11, skin->well, ALIGN_RIGHT};
    skin_plate(skin, surface, row, skin->trim);
    row = rect_inset(row, skin_px(skin, 4), 0);
    if (facts->goal.seconds != NONE) {
        char seconds[16];
        text_format(seconds, sizeof seconds, "%d", clampi(facts->goal.seconds, 0, 9999));
        int width = skin_width(skin, facts->goal.seconds < 100 ? "00" : "0000", FACE_BOLD, 11);
        skin_text(skin, surface, cut_right(&row, width + 2), seconds, style);
        style.align = ALIGN_LEFT;
    } else {
        style.align = ALIGN_CENTRE;
    }
    skin_text(skin, surface, row, facts->goal.mode, style);
}

static void draw_goal(const PaneFacts *facts, Skin *skin, const Table *table, Surface surface)
{
    Rect space = inside(skin, surface_rect(surface));
    if (facts->goal.idle) {
        bool described = table->description[0] != 0;
        skin_text(skin, surface, space, described ? table->description : table->name,
                  (TextStyle){FACE_MEDIUM, 13, skin->text, .lines = 2 * GOAL_LINES});
        return;
    }
    if (facts->goal.mode[0]) {
        int edge = skin_px(skin, 3);
        Rect row = cut_top(&space, maxi(mini(skin_px(skin, 22), space.height / 3), DOT_ROWS));
        draw_mode(facts, skin, surface, (Rect){edge, row.y, surface.width - 2 * edge, row.height});
    } else if (space.height >= 4 * skin_line(skin, 9)) {
        block_heading(skin, surface, &space, "NEXT");
    }
    skin_text(skin, surface, space, facts->goal.goal,
              (TextStyle){FACE_BOLD, GOAL_SIZE, skin->text, .lines = GOAL_LINES});
}

static int least_row_height(const Skin *skin) { return maxi(skin_px(skin, 15), DOT_CAPITAL + 3); }

static int list_rows(LedgerRow rows[MAX_LEDGER_ROWS], const Moment *moment, int room)
{
    static const char *const players[] = {"PLAYER 1", "PLAYER 2", "PLAYER 3", "PLAYER 4"};
    const State *state = moment->state;
    const GameState *game = &state->machine.game;
    int count = 0;
    for (int i = 0; i < game->players && game->players > 1; i++) {
        rows[count++] =
            (LedgerRow){players[i], game->scores[i], 0, i == game->player && !idle(moment)};
    }
    for (int i = 0; i < moment->bulletin.meter_count && !idle(moment); i++) {
        const Meter *meter = &moment->bulletin.meters[i];
        rows[count++] = (LedgerRow){meter->label, meter->value, meter->most};
    }
    if (count < room) {
        rows[count++] =
            (LedgerRow){"BEST", state->scores.count ? state->scores.entries[0].points : 0};
    }
    return count;
}

static void gather_ledger(PaneFacts *facts, const Layout *layout, const Skin *skin,
                          const Moment *moment)
{
    int room = maxi(inside(skin, layout->panes[PANE_LEDGER]).height / least_row_height(skin), 1);
    if (idle(moment) && room > MAX_SCORES && rect_empty(layout->panes[PANE_BEST])) {
        facts->ledger.lists_scores = true;
        memcpy(&facts->ledger.scores, &moment->state->scores, sizeof(ScoreList));
        return;
    }
    LedgerRow rows[MAX_LEDGER_ROWS];
    int count = list_rows(rows, moment, room);
    int pages = (count + room - 1) / room;
    int first = (int)(moment->state->frame / LEDGER_PAGE_FRAMES % (uint32_t)pages) * room;
    facts->ledger.count = mini(count, room);
    first = mini(first, count - facts->ledger.count);
    for (int i = 0; i < facts->ledger.count; i++) {
        LedgerRow *row = &facts->ledger.rows[i];
        row->label = rows[first + i].label;
        row->value = rows[first + i].value;
        row->most = rows[first + i].most;
        row->up = rows[first + i].up;
    }
}

static void draw_pips(const Skin *skin, Surface surface, Rect area, int lit, int count)
{
    int step = mini(area.width / count, mini(area.height, skin_px(skin, 16)));
    int side = maxi(step * 4 / 5, 1);
    for (int i = count - 1; i >= 0; i--) {
        Rect pip = rect_centred(cut_right(&area, step), side, side);
        int radius = skin->pixel ? 0 : side / 2;
        if (i < lit) {
            brush_shaded(surface, pip, radius,
                         colour_mix(skin->trim, WHITE, skin->pixel ? 0 : 0.5f), skin->trim);
        } else {
            brush_frame(surface, pip, radius, skin_px(skin, 1), colour_fade(skin->faint, 0.7f));
        }
    }
}

static void draw_ledger_row(Skin *skin, Surface surface, Rect area, const LedgerRow *row)
{
    TextStyle style = {FACE_BOLD, LEDGER_SIZE, row->up ? skin->well : skin->text, ALIGN_RIGHT};
    TextStyle label = {FACE_MEDIUM, LEDGER_SIZE - 1, row->up ? skin->well : skin->faint,
                       ALIGN_LEFT};
    if (row->up) {
        int reach = skin_px(skin, 4);
        skin_plate(skin, surface, rect_inset(area, -reach, 0), skin->trim);
    }
    int least_label = typeset_width(skin->glyphs, (Font){FACE_DOTS, DOT_CAPITAL}, row->label);
    int wanted = skin_width(skin, row->label, label.face, label.size);
    int width = mini(maxi(mini(wanted, area.width / 2), least_label), area.width * 2 / 3);
    skin_text(skin, surface, cut_left(&area, width), row->label, label);
    cut_left(&area, skin_px(skin, 5));
    int64_t value = row->value < 0 ? 0 : row->value;
    if (row->most <= 0) {
        skin_score(skin, surface, area, row->value, style);
    } else if (row->most <= MOST_PIPS && area.width >= 5 * row->most) {
        draw_pips(skin, surface, area, (int)(value < row->most ? value : row->most),
                  (int)row->most);
    } else {
        int number = skin_width(skin, "000", style.face, style.size);
        if (value < 1000 && area.width > 2 * number) {
            skin_score(skin, surface, cut_right(&area, number), value, style);
        }
        skin_bar(skin, surface,
                 rect_centred(area, area.width, mini(area.height / 2, skin_px(skin, 8))),
                 (float)value / (float)row->most, skin->trim);
    }
}

static void draw_best(const ScoreList *scores, Skin *skin, Surface surface)
{
    Rect space = inside(skin, surface_rect(surface));
    block_heading(skin, surface, &space, "BEST SCORES");
    block_scores(skin, surface, space, scores, 0, LEDGER_SIZE);
}

static void draw_ledger(const PaneFacts *facts, Skin *skin, Surface surface)
{
    if (facts->ledger.lists_scores) {
        draw_best(&facts->ledger.scores, skin, surface);
        return;
    }
    Rect space = inside(skin, surface_rect(surface));
    int height = mini(space.height / facts->ledger.count, skin_px(skin, 28));
    for (int i = 0; i < facts->ledger.count; i++) {
        draw_ledger_row(skin, surface, cut_top(&space, height), &facts->ledger.rows[i]);
    }
}

static void draw_card(Skin *skin, const Table *table, Surface surface)
{
    Rect space = rect_inset(inside(skin, surface_rect(surface)), 0, skin_px(skin, 3));
    Sheet sheet = sheets_get(table, 0);
    if (sheet.count > 0) {
        block_rules(skin, surface, space, table, sheet, false);
    }
}

void pane_gather(PaneFacts *facts, Pane pane, const Layout *layout, const Skin *skin,
                 const Moment *moment)
{
    memset(facts, 0, sizeof *facts);
    if (pane == PANE_STATUS) {
        gather_status(facts, moment);
    } else if (pane == PANE_GOAL) {
        gather_goal(facts, moment);
    } else if (pane == PANE_LEDGER) {
        gather_ledger(facts, layout, skin, moment);
    } else if (pane == PANE_BEST) {
        memcpy(&facts->best, &moment->state->scores, sizeof facts->best);
    }
}

void pane_draw(const PaneFacts *facts, Pane pane, Skin *skin, const Table *table, Surface surface)
{
    static const Prompt hints[] = {{OUTLANE_Y, "Rules"}, {OUTLANE_X, "Camera"}};
    switch (pane) {
    case PANE_STATUS:
        draw_status(facts, skin, surface);
        break;
    case PANE_GOAL:
        draw_goal(facts, skin, table, surface);
        break;
    case PANE_LEDGER:
        draw_ledger(facts, skin, surface);
        break;
    case PANE_BEST:
        draw_best(&facts->best, skin, surface);
        break;
    case PANE_CARD:
        draw_card(skin, table, surface);
        break;
    case PANE_HINTS:
        prompts_draw(skin, surface, rect_inset(surface_rect(surface), 2, skin_px(skin, 2)), hints,
                     COUNT_OF(hints));
        break;
    default:
        break;
    }
}
