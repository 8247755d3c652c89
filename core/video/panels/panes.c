/* The parts of the panels that change. */
#include "video/panels/panes.h"

#include <string.h>

#include "base/hash.h"
#include "table/display_spec.h"
#include "video/pixel/actors.h"
#include "video/text/dot_font.h"
#include "video/ui/blocks.h"
#include "video/ui/prompts.h"

#define SCOREBOARD_PAGE_FRAMES (3 * FRAMES_PER_SECOND)
#define SCOREBOARD_SIZE 11
#define MOST_CARD_ENTRIES 8
#define MOST_PIPS 8
#define GOAL_SIZE 16
#define LEAST_GOAL_PIXELS 10
#define GOAL_LINES 5

static Rect inside(const Skin *skin, Rect pane)
{
    int border = skin_border(skin);
    return rect_inset((Rect){0, 0, pane.width, pane.height},
                      maxi(skin_px(skin, 7), border + skin_px(skin, 2)),
                      maxi(skin_px(skin, 3), border));
}

/* As a game starts, the panes switch in different frames, to spread the cost of drawing text. */
static bool idle(const FrameInputs *inputs, Pane pane)
{
    static const uint32_t waits[PANE_COUNT] = {[PANE_GOAL] = 2, [PANE_SCOREBOARD] = 4};
    const GameState *game = &inputs->state->machine.game;
    return game->phase == GAME_OVER || game->clock < waits[pane] * STEPS_PER_FRAME;
}

static void gather_status(PaneContent *content, const FrameInputs *inputs)
{
    if (!idle(inputs, PANE_STATUS)) {
        content->status.ball = inputs->state->machine.game.ball;
        content->status.multiplier = inputs->display_text.multiplier;
        content->status.extra_balls = inputs->display_text.extra_balls;
        content->status.ball_save = inputs->display_text.ball_save;
    }
}

/* An indicator: a filled plate when lit, and dim text when not. */
static void draw_legend(Skin *skin, Surface surface, Rect area, const char *text, bool lit)
{
    if (lit) {
        skin_plate(skin, surface, area, skin->trim);
    }
    skin_text(skin, surface, rect_inset(area, skin_px(skin, 2), 0), text,
              (TextStyle){FACE_BOLD, 9,
                          lit ? skin->backing : colour_mix(skin->backing, skin->text, 0.26f)});
}

static void draw_status(const PaneContent *content, Skin *skin, Surface surface)
{
    int gap = skin_px(skin, 3);
    Rect row = rect_inset(surface_rect(surface), gap, gap);
    int third = (row.width - 2 * gap) / 3;
    char text[24];
    draw_legend(skin, surface, cut_left(&row, third), "SAVE", content->status.ball_save);
    draw_legend(skin, surface, cut_right(&row, third), "EXTRA", content->status.extra_balls > 0);
    text_format(text, sizeof text, "%dX", clampi(content->status.multiplier, 1, 999));
    draw_legend(skin, surface, rect_inset(row, gap, 0), text, content->status.multiplier > 1);
}

const char *pane_goal_text(const FrameInputs *inputs)
{
    const GameState *game = &inputs->state->machine.game;
    if (game->phase == GAME_MATCH) {
        return "THANKS FOR PLAYING";
    }
    if (game->tilted) {
        return "NUDGE MORE GENTLY";
    }
    if (game->phase == GAME_BONUS) {
        return "END OF BALL";
    }
    if (inputs->display_text.goal[0]) {
        return inputs->display_text.goal;
    }
    return inputs->plunging ? "LAUNCH THE BALL" : "SHOOT THE LIT LAMPS";
}

static void gather_goal(PaneContent *content, const FrameInputs *inputs)
{
    content->goal.idle = idle(inputs, PANE_GOAL);
    if (!content->goal.idle) {
        text_copy(content->goal.mode, GAME_TEXT_SIZE, inputs->display_text.mode);
        text_copy(content->goal.goal, GAME_TEXT_SIZE, pane_goal_text(inputs));
        content->goal.seconds = inputs->display_text.seconds;
        content->goal.playing = inputs->state->machine.game.phase == GAME_BALL;
    }
}

static void draw_mode(const PaneContent *content, Skin *skin, Surface surface, Rect row)
{
    TextStyle style = {FACE_BOLD, 11, skin->backing, ALIGN_RIGHT};
    skin_plate(skin, surface, row, skin->trim);
    row = rect_inset(row, skin_px(skin, 4), 0);
    if (content->goal.seconds != NONE) {
        char seconds[16];
        text_format(seconds, sizeof seconds, "%d", clampi(content->goal.seconds, 0, 9999));
        int width = skin_width(skin, content->goal.seconds < 100 ? "00" : "0000", FACE_BOLD, 11);
        skin_text(skin, surface, cut_right(&row, width + 2), seconds, style);
        style.align = ALIGN_LEFT;
    } else {
        style.align = ALIGN_CENTRE;
    }
    skin_text(skin, surface, row, content->goal.mode, style);
}

static float goal_size(const Skin *skin) { return maxf(GOAL_SIZE, LEAST_GOAL_PIXELS / skin->unit); }

static void draw_goal(const PaneContent *content, Skin *skin, const Table *table, Surface surface)
{
    Rect space = inside(skin, surface_rect(surface));
    if (content->goal.idle) {
        bool described = table->description[0] != 0;
        skin_text(skin, surface, space, described ? table->description : table->name,
                  (TextStyle){FACE_MEDIUM, 13, skin->text, .lines = 2 * GOAL_LINES});
        return;
    }
    if (content->goal.mode[0]) {
        int edge = maxi(skin_px(skin, 3), skin_border(skin));
        Rect row = cut_top(&space, maxi(mini(skin_px(skin, 22), space.height / 3), DOT_ROWS));
        draw_mode(content, skin, surface,
                  (Rect){edge, row.y, surface.width - 2 * edge, row.height});
    } else if (content->goal.playing && space.height >= 4 * skin_line(skin, 9)) {
        block_heading(skin, surface, &space, "NEXT");
    }
    skin_text(skin, surface, rect_inset(space, 0, space.height / 20), content->goal.goal,
              (TextStyle){FACE_BOLD, goal_size(skin), skin->text, .lines = GOAL_LINES});
}

static int least_row_height(const Skin *skin)
{
    return maxi(skin_px(skin, 15),
                skin_font(skin, FACE_BOLD, SCOREBOARD_SIZE).size * 10 / DOT_CAPITAL);
}

static int easy_row_height(const Skin *skin)
{
    return maxi(skin_px(skin, 22), least_row_height(skin) + 1);
}

static int heading_height(const Skin *skin) { return skin_line(skin, BLOCK_HEADING_SIZE); }

static int list_rows(ScoreboardRow rows[MAX_SCOREBOARD_ROWS], const FrameInputs *inputs,
                     bool narrow, int room)
{
    static const char *const players[][2] = {
        {"PLAYER 1", "P1"}, {"PLAYER 2", "P2"}, {"PLAYER 3", "P3"}, {"PLAYER 4", "P4"}};
    const GameState *game = &inputs->state->machine.game;
    int count = 0;
    /* The current player's score is on the display too, so its row is the first to be dropped. */
    bool crowded = game->players + inputs->display_text.meter_count > room;
    for (int i = 0; i < game->players && game->players > 1; i++) {
        if (i != game->player || !crowded) {
            rows[count++] =
                (ScoreboardRow){players[i][narrow], game->scores[i], 0, i == game->player};
        }
    }
    /* Messages take up the whole of a dot-matrix display, and would hide the score. */
    if (game->players == 1 && !crowded && inputs->table->display->style == DISPLAY_DOTS) {
        rows[count++] = (ScoreboardRow){"SCORE", game->scores[0]};
    }
    for (int i = 0; i < inputs->display_text.meter_count; i++) {
        const Meter *meter = &inputs->display_text.meters[i];
        rows[count++] = (ScoreboardRow){meter->label, meter->value, meter->most};
    }

    return count;
}

static void gather_scoreboard(PaneContent *content, Rect pane, const Skin *skin,
                              const FrameInputs *inputs)
{
    const State *state = inputs->state;
    Rect space = inside(skin, pane);
    int room = maxi(space.height / least_row_height(skin), 1);
    ScoreboardRow rows[MAX_SCOREBOARD_ROWS];
    bool narrow = pane.width < maxi(skin_px(skin, 150), 130);
    int count = idle(inputs, PANE_SCOREBOARD) ? 0 : list_rows(rows, inputs, narrow, room);
    int pages = maxi((count + room - 1) / room, 1);
    int first = (int)(state->frame / SCOREBOARD_PAGE_FRAMES % (uint32_t)pages) * room;
    content->scoreboard.count = mini(count, room);
    first = mini(first, count - content->scoreboard.count);
    for (int i = 0; i < content->scoreboard.count; i++) {
        ScoreboardRow *row = &content->scoreboard.rows[i];
        row->label = rows[first + i].label;
        row->value = rows[first + i].value;
        row->most = rows[first + i].most;
        row->up = rows[first + i].up;
    }
    /* The best scores take what is left, if that is enough for a heading and two of them. Where
       they are crowded by a game's own rows, places that nobody holds are left out. */
    int spare =
        space.height - content->scoreboard.count * easy_row_height(skin) - heading_height(skin);
    int places = mini(spare / least_row_height(skin), MAX_SCORES);
    if (count > 0 && places < MAX_SCORES) {
        places = places >= 2 ? mini(places, state->scores.count) : 0;
    }
    content->scoreboard.places = count > 0 ? places : maxi(places, 1);
    if (content->scoreboard.places > 0) {
        memcpy(&content->scoreboard.scores, &state->scores, sizeof state->scores);
    }
}

static void draw_pips(const Skin *skin, Surface surface, Rect area, int lit, int count)
{
    int step = mini(area.width / count, mini(area.height, skin_px(skin, 16)));
    int side = maxi(step * 4 / 5, 1);
    for (int i = count - 1; i >= 0; i--) {
        Rect pip = rect_centred(cut_right(&area, step), side, side);
        int radius = mini(side / 2, skin->style.most_radius);
        if (i < lit) {
            brush_shaded(surface, pip, radius,
                         colour_mix(skin->trim, WHITE, skin->style.pip_highlight), skin->trim);
        } else {
            brush_frame(surface, pip, radius, skin_px(skin, skin->style.pip_frame),
                        colour_fade(skin->faint, 0.7f));
        }
    }
}

static void draw_scoreboard_row(Skin *skin, Surface surface, Rect area, const ScoreboardRow *row)
{
    TextStyle style = {FACE_BOLD, SCOREBOARD_SIZE, row->up ? skin->backing : skin->text,
                       ALIGN_RIGHT};
    TextStyle label = {FACE_MEDIUM, skin->style.label_size, row->up ? skin->backing : skin->faint,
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

static int places_height(const PaneContent *content, const Skin *skin)
{
    int places = content->scoreboard.places;
    return places ? heading_height(skin) + places * least_row_height(skin) : 0;
}

static int row_height(const PaneContent *content, const Skin *skin, Rect space)
{
    int share = (space.height - places_height(content, skin)) / maxi(content->scoreboard.count, 1);
    return mini(share, skin_px(skin, 26));
}

/* Usually only a score has changed, and with it one row of the scoreboard. */
Rect pane_changes(const PaneContent *before, const PaneContent *now, Pane pane, const Skin *skin,
                  Rect size)
{
    Rect all = {0, 0, size.width, size.height};
    PaneContent merged;
    memcpy(&merged, before, sizeof merged);
    if (!keep_if_changed(&merged, now, sizeof merged)) {
        return (Rect){0};
    }
    if (pane != PANE_SCOREBOARD) {
        return all;
    }
    memcpy(&merged, before, sizeof merged);
    int first = now->scoreboard.count;
    int end = 0;
    for (int i = 0; i < now->scoreboard.count; i++) {
        if (keep_if_changed(&merged.scoreboard.rows[i], &now->scoreboard.rows[i],
                            sizeof(ScoreboardRow))) {
            first = mini(first, i);
            end = i + 1;
        }
    }
    if (keep_if_changed(&merged, now, sizeof merged) || end == 0) {
        return all;
    }
    Rect space = inside(skin, all);
    int height = row_height(now, skin, space);
    return rect_overlap(all,
                        (Rect){0, space.y + first * height, all.width, (end - first) * height});
}

static void draw_scoreboard(const PaneContent *content, Skin *skin, Surface surface, Rect changed)
{
    Rect space = inside(skin, surface_rect(surface));
    int places = content->scoreboard.places;
    int height = row_height(content, skin, space);
    for (int i = 0; i < content->scoreboard.count; i++) {
        Rect row = cut_top(&space, height);
        if (!rect_empty(rect_overlap(row, changed))) {
            draw_scoreboard_row(skin, surface, row, &content->scoreboard.rows[i]);
        }
    }
    if (places == 0 || changed.height < surface.height) {
        return;
    }
    if (content->scoreboard.count > 0) {
        space = cut_bottom(&space, heading_height(skin) + places * easy_row_height(skin));
    }
    if (space.height >= places_height(content, skin)) {
        block_heading(skin, surface, &space, "BEST SCORES");
    }
    block_scores(skin, surface, space, &content->scoreboard.scores,
                 (ScoreRows){places, SCOREBOARD_SIZE});
}

static void draw_card(const PaneContent *content, Skin *skin, const Table *table, Surface surface)
{
    Rect space = rect_inset(inside(skin, surface_rect(surface)), 0, skin_px(skin, 3));
    if (rule_sheets_count(table) > 1) {
        block_rules(skin, surface, space, table, (RuleSheet){0, MOST_CARD_ENTRIES}, false);
    } else {
        block_heading(skin, surface, &space, "CONTROLS");
        block_controls(skin, surface, space, content->buttons);
    }
}

void pane_draw_badges(const FrameInputs *inputs, int scale, Surface surface)
{
    int count = inputs->table->pixel_art->panel.badges.count;
    int lines = maxi(surface.height / (layout_badge_step(inputs->table) * scale), 1);
    int columns = (count + lines - 1) / lines;
    for (int i = 0; i < count; i++) {
        int x = (2 * (i % columns) + 1) * surface.width / (2 * columns);
        int y = (2 * (i / columns) + 1) * surface.height / (2 * lines);
        pixel_badge_draw(surface, inputs->table, inputs->state, i, x, y, scale);
    }
}

void panes_prepare(Skin *skin)
{
    int least = skin_px(skin, BLOCK_HEADING_SIZE);
    skin_prepare(skin, skin_font(skin, FACE_BOLD, goal_size(skin)), least);
    skin_prepare(skin, skin_font(skin, FACE_BOLD, SCOREBOARD_SIZE), least);
    skin_prepare(skin, skin_font(skin, FACE_MEDIUM, SCOREBOARD_SIZE - 1), least);
}

void pane_gather(PaneContent *content, Pane pane, const Layout *layout, const Skin *skin,
                 const FrameInputs *inputs)
{
    memset(content, 0, sizeof *content);
    if (pane == PANE_STATUS) {
        gather_status(content, inputs);
    } else if (pane == PANE_GOAL) {
        gather_goal(content, inputs);
    } else if (pane == PANE_SCOREBOARD) {
        gather_scoreboard(content, layout->panes[pane], skin, inputs);
    } else if (pane == PANE_CARD) {
        content->buttons = inputs->buttons;
    } else if (pane == PANE_BADGES) {
        content->badges =
            hash_bytes(&inputs->state->scene, sizeof(SceneState), inputs->state->frame);
    }
}

void pane_draw(const PaneContent *content, Pane pane, Skin *skin, const Table *table,
               Surface surface, Rect changed)
{
    static const Prompt hints[] = {{OUTLANE_Y, "Rules"}, {OUTLANE_X, "Camera"}};
    switch (pane) {
    case PANE_STATUS:
        draw_status(content, skin, surface);
        break;
    case PANE_GOAL:
        draw_goal(content, skin, table, surface);
        break;
    case PANE_SCOREBOARD:
        draw_scoreboard(content, skin, surface, changed);
        break;

    case PANE_CARD:
        draw_card(content, skin, table, surface);
        break;
    case PANE_HINTS:
        prompts_draw(skin, surface, rect_inset(surface_rect(surface), 2, skin_px(skin, 2)), hints,
                     COUNT_OF(hints));
        break;
    default:
        break;
    }
}
