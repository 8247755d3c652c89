/* Gathers and draws the panes of lettering and badges. */
#include "video/panels/panes.h"

#include <string.h>

#include "video/display/display.h"
#include "video/display/lit_glass.h"
#include "video/pixel/actors.h"
#include "video/text/dot_font.h"
#include "video/ui/blocks.h"

/* In units. */
#define STATUS_SIZE 10
#define LEGEND_SIZE 9
#define MODE_SIZE 11
#define PLATE_GAP 3.5f
#define TIMER_SIZE 15
#define TIMER_SHARE 0.7f /* of its plate's height, at most */
#define GOAL_SIZE 15
#define PLAYERS_SIZE 10
#define LEAST_GOAL_PIXELS 10
#define GOAL_LINES 6
/* The timer turns red with this many seconds left. */
#define HURRY_SECONDS 5
#define HURRY 0xff5a48ffU

static Rect inside(const Skin *skin, Rect pane)
{
    int border = skin_border(skin);
    return rect_inset((Rect){0, 0, pane.width, pane.height}, maxi(skin_px(skin, 6), border + 1),
                      maxi(skin_px(skin, 4), border));
}

static void gather_status(PaneContent *content, const FrameInputs *inputs)
{
    const ShellState *shell = &inputs->state->shell;
    const GameState *game = &inputs->state->machine.game;
    content->status.player = game->players > 1 ? frame_player(inputs) + 1 : 0;
    content->status.demo = shell->page == PAGE_DEMO;
    content->status.over = game->phase == GAME_OVER && game->players > 0;
    content->status.multiplier = 1;
    if (game->phase != GAME_OVER) {
        content->status.ball = game->ball;
        content->status.kind = game->kind;
        if (inputs->table->display->style == DISPLAY_REELS) {
            content->status.balls = game_kind_balls(inputs->table, (GameKind)game->kind);
            content->status.players = game->players;
        }
        content->status.seconds = game_seconds_left(game);
        content->status.multiplier = clampi(inputs->display_text.multiplier, 1, 999);
        content->status.extra_ball = inputs->display_text.extra_balls > 0;
        content->status.ball_save = inputs->display_text.ball_save;
    }
}

/* An indicator: a filled plate when lit, and dim text when not. */
static void draw_legend(Skin *skin, Surface surface, Rect area, const char *text, bool lit)
{
    if (lit) {
        skin_plate(skin, surface, area, skin->trim);
    }
    skin_text(skin, surface, area, text,
              (TextStyle){FACE_BOLD, LEGEND_SIZE,
                          lit ? skin->backing : colour_mix(skin->backing, skin->text, 0.2f)});
}

/* They share the row by the widths of their words. In a narrow one, unlit ones are left out. */
static void draw_legends(const PaneContent *content, Skin *skin, Surface surface, Rect row)
{
    char times[8];
    text_format(times, sizeof times, "%dX", content->status.multiplier);
    const bool lit[] = {content->status.ball_save, content->status.multiplier > 1,
                        content->status.extra_ball};
    const char *const wordings[][3] = {
        {"SAVE", times, "EXTRA"}, {"SAVE", times, "+1"}, {"S", times, "+1"}};
    int gap = skin_px(skin, 2);
    for (int trial = 0; trial <= COUNT_OF(wordings); trial++) {
        const char *const *words = wordings[maxi(trial - 1, 0)];
        int padding = (trial == 0 ? 4 : 2) * gap;
        int widths[3];
        int spare = row.width + gap;
        for (int i = 0; i < 3; i++) {
            bool shown = lit[i] || trial == 0;
            widths[i] = shown ? skin_width(skin, words[i], FACE_BOLD, LEGEND_SIZE) + padding : 0;
            spare -= shown ? widths[i] + gap : 0;
        }
        for (int i = 2; i >= 0 && spare >= 0; i--) {
            if (widths[i] > 0) {
                int width = widths[i] + mini(spare / 3, trial == 0 ? row.width : 2 * gap);
                draw_legend(skin, surface, cut_right(&row, width), words[i], lit[i]);
                cut_right(&row, gap);
            }
        }
        if (spare >= 0) {
            return;
        }
    }
}

/* Returns the width that it took, from the left. */
static int draw_turn(const PaneContent *content, Skin *skin, Surface surface, Rect row, bool spread)
{
    char ball[TEXT_SCORE_SIZE] = "READY";
    char player[16] = "";
    if (content->status.kind == KIND_TIMED) {
        block_time_text(ball, content->status.seconds);
    } else if (game_kind_is_endless((GameKind)content->status.kind)) {
        text_copy(ball, sizeof ball, content->status.kind == KIND_RELAXED ? "RELAXED" : "PRACTICE");
    } else if (content->status.ball > 0) {
        text_format(ball, sizeof ball, "BALL %d", content->status.ball);
    } else if (content->status.over) {
        text_copy(ball, sizeof ball, "GAME OVER");
    }
    int width = skin_width(skin, ball, FACE_BOLD, STATUS_SIZE);
    int room = row.width - width - skin_px(skin, 5);
    bool roomy = spread && skin_width(skin, "PLAYER 4", FACE_BOLD, STATUS_SIZE) <= room;
    if (content->status.demo) {
        text_copy(player, sizeof player, "DEMO");
    } else if (content->status.player > 0) {
        text_format(player, sizeof player, roomy ? "PLAYER %d" : "P%d", content->status.player);
    }
    int taken = skin_width(skin, player, FACE_BOLD, STATUS_SIZE);
    taken = *player && taken <= room ? taken + skin_px(skin, 5) : 0;
    skin_text(skin, surface, cut_left(&row, taken), taken ? player : "",
              (TextStyle){FACE_BOLD, STATUS_SIZE, skin->trim, ALIGN_LEFT});
    Align align = taken ? ALIGN_RIGHT : ALIGN_CENTRE;
    skin_text(skin, surface, row, ball,
              (TextStyle){FACE_BOLD, STATUS_SIZE, skin->text, spread ? align : ALIGN_LEFT});
    return taken + width;
}

/* A row of numerals with one lit, after their name if there is room. False, with nothing drawn, if
   there is none for the numerals. */
static bool draw_numerals(Skin *skin, Surface surface, Rect row, const char *name, int count,
                          int lit)
{
    int width = skin_width(skin, name, FACE_BOLD, LEGEND_SIZE) + skin_px(skin, 3);
    bool named = row.width - width >= count * (DOT_CAPITAL + 1);
    row =
        rect_centred(row, mini(row.width, named * width + count * row.height * 6 / 5), row.height);
    Rect label = cut_left(&row, named * width);
    if (!lit_glass_numbers(skin, surface, rect_inset(row, 0, skin_px(skin, 1) - 1), 1, count,
                           lit)) {
        return false;
    }
    skin_text(skin, surface, label, named ? name : "",
              (TextStyle){FACE_BOLD, LEGEND_SIZE, skin->glow, ALIGN_LEFT});
    return true;
}

/* The lower row of a backglass: who is up, or else what is lit. */
static void draw_lit_words(const PaneContent *content, Skin *skin, Surface surface, Rect row)
{
    bool busy = content->status.ball_save || content->status.multiplier > 1;
    char player[8];
    if (content->status.player > 0 && (busy || content->status.extra_ball)) {
        text_format(player, sizeof player, "P%d", content->status.player);
        Rect label = cut_left(&row, skin_width(skin, "P4 ", FACE_BOLD, LEGEND_SIZE));
        skin_text(skin, surface, label, player,
                  (TextStyle){FACE_BOLD, LEGEND_SIZE, skin->glow, ALIGN_LEFT});
        draw_legends(content, skin, surface, row);
    } else if (content->status.player > 0) {
        bool roomy = skin_width(skin, "PLAYER 1 2 3 4 ", FACE_BOLD, LEGEND_SIZE) <= row.width;
        draw_numerals(skin, surface, row, roomy ? "PLAYER" : "UP", content->status.players,
                      content->status.player);
    } else if (busy) {
        draw_legends(content, skin, surface, row);
    } else {
        bool roomy = skin_width(skin, "SHOOT AGAIN ", FACE_BOLD, LEGEND_SIZE) <= row.width;
        draw_legend(skin, surface, row, roomy ? "SHOOT AGAIN" : "EXTRA",
                    content->status.extra_ball);
    }
}

static void draw_status(const PaneContent *content, Skin *skin, Surface surface)
{
    Rect space = rect_inset(surface_rect(surface), skin_px(skin, 3), 0);
    bool two_rows = space.height >= 2 * maxi(skin_px(skin, 16), DOT_ROWS);
    Rect first = two_rows ? cut_top(&space, (space.height + 1) / 2) : space;
    if (two_rows && content->status.balls > 0 &&
        draw_numerals(skin, surface, first, content->status.demo ? "DEMO" : "BALL",
                      content->status.balls, content->status.ball)) {
        cut_bottom(&space, skin_px(skin, 2));
        draw_lit_words(content, skin, surface, space);
        return;
    }
    int taken = draw_turn(content, skin, surface, first, two_rows);
    if (two_rows) {
        cut_bottom(&space, skin_px(skin, 2));
    } else {
        cut_left(&space, taken + skin_px(skin, 3));
        space = rect_inset(space, 0, skin_px(skin, 1));
    }
    draw_legends(content, skin, surface, space);
}

/* The rules' goal, or a default for the game's phase when they have none. */
static const char *goal_text(const FrameInputs *inputs)
{
    const GameState *game = &inputs->state->machine.game;
    if (game->phase == GAME_MATCH) {
        return "THANKS FOR PLAYING";
    }
    if (game->tilted) {
        return game_shows_tilt(game) ? "NUDGE MORE GENTLY" : "TIME UP";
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
    const GameState *game = &inputs->state->machine.game;
    content->goal.idle = game->phase == GAME_OVER;
    if (!content->goal.idle) {
        text_copy(content->goal.mode, GAME_TEXT_SIZE, inputs->display_text.mode);
        text_copy(content->goal.goal, GAME_TEXT_SIZE, goal_text(inputs));
        content->goal.seconds = inputs->display_text.seconds;
        content->goal.playing = game->phase == GAME_BALL;
    }
}

/* Two digits, or three in a smaller size. */
static int timer_width(const Skin *skin, int plate_width)
{
    return maxi(mini(skin_width(skin, "00", FACE_BOLD, TIMER_SIZE) + 1, plate_width / 4),
                skin_width(skin, "00", FACE_DOTS, 0) + 2);
}

/* It lies along the top of the goal's pane, and takes two lines where a title needs them. */
static Rect mode_plate(const PaneContent *content, const Skin *skin, Rect pane)
{
    int edge = maxi(skin_px(skin, 3), skin_border(skin));
    Rect space = rect_inset((Rect){0, 0, pane.width, pane.height}, edge, edge);
    int least_width = skin_width(skin, content->goal.mode, FACE_DOTS, 0) + 2 * skin_px(skin, 3) +
                      (content->goal.seconds == NONE ? 0 : timer_width(skin, space.width));
    int least = least_width > space.width ? 2 * DOT_ROWS - 2 : DOT_ROWS;
    return cut_top(&space, maxi(mini(skin_px(skin, 26), space.height * 2 / 5), least));
}

/* The right edge of one line of a text. */
static int line_end(const Skin *skin, const SetText *set, int line)
{
    int end = set->ink.x;
    for (const SetCharacter *c = set->characters; c < set->characters + set->count; c++) {
        if ((c->y > set->characters[0].y) == line) {
            Rect area = glyphs_area(skin->glyphs, set->font, c->code);
            end = maxi(end, c->x + area.x + area.width);
        }
    }
    return end;
}

/* For a title with a word that is too wide to stand beside the timer. The title takes the whole
   width, and the timer the end of a line that has room. False, with nothing drawn, if none has. */
static bool draw_wide_title(Skin *skin, Surface surface, Rect plate, const char *title,
                            const char *seconds)
{
    TextFit fit = {{FACE_DOTS, DOT_CAPITAL}, ALIGN_LEFT, 2, true};
    int leading = typeset_leading(fit.font);
    int margin = skin_px(skin, 3);
    SetText set;
    Rect box = rect_centred(plate, plate.width - 2 * margin, leading + DOT_CAPITAL);
    if (typeset_width(skin->glyphs, fit.font, title) > box.width) {
        box = rect_inset(box, 1 - margin, 0);
    }
    typeset(skin->glyphs, title, fit, box, &set);
    int timer_x = box.x + box.width - typeset_width(skin->glyphs, fit.font, seconds);
    for (int line = 1; line >= 0 && box.height <= plate.height; line--) {
        if (line_end(skin, &set, line) + margin < timer_x) {
            skin_write(skin, surface, box, title, fit, skin->backing);
            Rect timer = {box.x, box.y + line * leading, box.width, DOT_CAPITAL};
            cut_left(&timer, line_end(skin, &set, line) + margin - box.x);
            skin_write(skin, surface, timer, seconds,
                       (TextFit){{FACE_BOLD_DOTS, DOT_CAPITAL}, ALIGN_RIGHT}, skin->backing);
            return true;
        }
    }
    return false;
}

static bool title_fits(const Skin *skin, const char *title, Rect box)
{
    SetText set;
    typeset(skin->glyphs, title, (TextFit){{FACE_DOTS, DOT_CAPITAL}, ALIGN_LEFT, 2}, box, &set);
    return !set.cut && !set.broken;
}

static void draw_mode(const PaneContent *content, Skin *skin, Surface surface, Rect plate)
{
    TextStyle style = {FACE_BOLD, MODE_SIZE, skin->backing, .lines = 2};
    const char *title = content->goal.mode;
    int left = content->goal.seconds;
    skin_plate(skin, surface, plate, left != NONE && left <= HURRY_SECONDS ? HURRY : skin->trim);
    Rect row = rect_inset(plate, skin_px(skin, 3), 0);
    if (left != NONE) {
        char seconds[16];
        text_format(seconds, sizeof seconds, "%d", clampi(left, 0, 9999));
        Rect timer = cut_right(
            &row, maxi(timer_width(skin, plate.width), skin_width(skin, seconds, FACE_DOTS, 0)));
        if (!title_fits(skin, title, row) &&
            draw_wide_title(skin, surface, plate, title, seconds)) {
            return;
        }
        float size = minf(TIMER_SIZE, TIMER_SHARE * (float)row.height / skin->unit);
        skin_text(skin, surface, timer, seconds,
                  (TextStyle){FACE_BOLD, size, skin->backing, ALIGN_RIGHT});
        style.align = ALIGN_LEFT;
    }
    skin_text(skin, surface, row, title, style);
}

static float goal_size(const Skin *skin) { return maxf(GOAL_SIZE, LEAST_GOAL_PIXELS / skin->unit); }

static void draw_goal(const PaneContent *content, Skin *skin, const Table *table, Surface surface,
                      Rect changed)
{
    Rect space = inside(skin, surface_rect(surface));
    if (content->goal.idle) {
        bool described = table->description[0] != 0 && space.width * space.height >= 80 * 70;
        skin_text(skin, surface, space, described ? table->description : table->name,
                  (TextStyle){FACE_MEDIUM, 12, skin->text, .lines = 2 * GOAL_LINES});
        return;
    }
    if (content->goal.mode[0]) {
        Rect plate = mode_plate(content, skin, surface_rect(surface));
        draw_mode(content, skin, surface, plate);
        int gap = maxi((int)(PLATE_GAP * skin->unit), 1);
        cut_top(&space, plate.y + plate.height + gap - space.y);
    } else if (content->goal.playing && space.height >= 6 * skin_line(skin, BLOCK_HEADING_SIZE)) {
        block_heading(skin, surface, &space, "NEXT");
    }
    if (changed.height == surface.height) {
        skin_text(skin, surface, space, content->goal.goal,
                  (TextStyle){FACE_BOLD, goal_size(skin), skin->text, .lines = GOAL_LINES});
    }
}

static void gather_players(PaneContent *content, const FrameInputs *inputs)
{
    Meter rows[OUTLANE_MAX_PLAYERS];
    const GameState *game = &inputs->state->machine.game;
    content->players.count = game->phase == GAME_OVER ? 0 : waiting_players(game, rows);
    for (int i = 0; i < content->players.count; i++) {
        content->players.names[i] = rows[i].label;
        content->players.scores[i] = rows[i].value;
    }
}

/* It draws its own box, as high as the players need, and none for a single player. */
static void draw_players(const PaneContent *content, Skin *skin, Surface surface)
{
    Rect space = inside(skin, surface_rect(surface));
    int height = space.height / (OUTLANE_MAX_PLAYERS - 1);
    int count = content->players.count;
    if (count > 0) {
        skin_box(skin, surface, (Rect){0, 0, surface.width, count * height + 2 * space.y});
    }
    for (int i = 0; i < count; i++) {
        Rect row = cut_top(&space, height);
        Rect label = cut_left(&row, skin_width(skin, "P4 ", FACE_BOLD, PLAYERS_SIZE));
        skin_text(skin, surface, label, content->players.names[i],
                  (TextStyle){FACE_BOLD, PLAYERS_SIZE, skin->faint, ALIGN_LEFT});
        skin_score(skin, surface, row, content->players.scores[i],
                   (TextStyle){FACE_BOLD, PLAYERS_SIZE, skin->text, ALIGN_RIGHT});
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
    skin_prepare(skin, skin_font(skin, FACE_BOLD, goal_size(skin)), least, COMMON_LETTERS);
}

void pane_gather(PaneContent *content, Pane pane, const FrameInputs *inputs)
{
    memset(content, 0, sizeof *content);
    if (pane == PANE_STATUS) {
        gather_status(content, inputs);
    } else if (pane == PANE_GOAL) {
        gather_goal(content, inputs);
    } else if (pane == PANE_PLAYERS) {
        gather_players(content, inputs);
    } else if (pane == PANE_BADGES) {
        content->badges = pixel_badges_key(inputs->table, inputs->state);
    }
}

/* A mode's timer changes every second, and only its plate with it. */
Rect pane_changes(const PaneContent *before, const PaneContent *now, Pane pane, const Skin *skin,
                  Rect size)
{
    PaneContent merged;
    memcpy(&merged, before, sizeof merged);
    if (!keep_if_changed(&merged, now, sizeof merged)) {
        return (Rect){0};
    }
    if (pane == PANE_GOAL && now->goal.mode[0] && now->goal.seconds != NONE &&
        before->goal.seconds != NONE) {
        merged.goal.seconds = before->goal.seconds;
        if (!keep_if_changed(&merged, before, sizeof merged)) {
            return mode_plate(now, skin, size);
        }
    }
    return (Rect){0, 0, size.width, size.height};
}

void pane_draw(const PaneContent *content, Pane pane, Skin *skin, const Table *table,
               Surface surface, Rect changed)
{
    if (pane == PANE_STATUS) {
        draw_status(content, skin, surface);
    } else if (pane == PANE_GOAL) {
        draw_goal(content, skin, table, surface, changed);
    } else if (pane == PANE_PLAYERS) {
        draw_players(content, skin, surface);
    }
}
