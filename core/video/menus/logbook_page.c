/* The logbook's card: its tabs, and the pages of scores, goals and records. */
#include "shell/logbook.h"
#include "video/menus/pages.h"
#include "video/ui/awards.h"
#include "video/ui/blocks.h"
#include "video/ui/goal_line.h"
#include "video/ui/score_board.h"

/* In units. */
#define TAB_HEIGHT 34
#define ROW_HEIGHT 23
#define ROW_SIZE 12
#define NOTE_SIZE 11
#define GAP 8

static const char *const tab_titles[PAGE_COUNT] = {[PAGE_SCORES] = "Scores",
                                                   [PAGE_GOALS] = "Goals",
                                                   [PAGE_RECORDS] = "Records",
                                                   [PAGE_ALBUM] = "Album"};

static void draw_tabs(Card *card, Rect row, const FrameInputs *inputs)
{
    Skin *skin = card->skin;
    Page tabs[MAX_LOGBOOK_TABS];
    int count = logbook_tabs(inputs->table, tabs);
    int open = 0;
    while (open + 1 < count && tabs[open] != inputs->state->shell.page) {
        open++;
    }
    Rect line = cut_bottom(&row, skin_px(skin, 2));
    brush_fill(card->surface, line, skin->trim);
    int width = row.width / count;
    for (int i = 0; i < count; i++) {
        Rect tab = rect_inset(cut_left(&row, width), skin_px(skin, 2), 0);
        hotspots_add(skin->hotspots, tab, TAP_MOVE, i - open);
        Colour colour = i == open ? skin->trim : colour_mix(skin->backing, skin->text, 0.1f);
        brush_round(card->surface, tab, skin_radius(skin, 6), colour);
        brush_fill(card->surface, (Rect){tab.x, line.y - tab.height / 2, tab.width, tab.height / 2},
                   colour);
        skin_text(skin, card->surface, tab, tab_titles[tabs[i]],
                  (TextStyle){FACE_BOLD, 13, i == open ? skin->backing : skin->faint});
    }
}

static void draw_rank(Card *card, Rect space, Rank rank)
{
    Skin *skin = card->skin;
    block_heading(skin, card->surface, &space, "YOUR RANK");
    skin_text(skin, card->surface, cut_top(&space, skin_px(skin, 24)), rank.title,
              (TextStyle){FACE_BOLD, ROW_SIZE, skin->text, ALIGN_LEFT});
    Rect row = cut_top(&space, skin_line(skin, 10));
    award_star(card->surface, cut_left(&row, row.height), skin->trim);
    cut_left(&row, skin_px(skin, 4));
    goal_bar_draw(skin, card->surface, row, rank.stars, maxi(rank.next_at, 1), skin->trim);
}

static void draw_scores(Card *card, Rect space, const FrameInputs *inputs)
{
    Skin *skin = card->skin;
    const State *state = inputs->state;
    GameKind chosen = (GameKind)state->shell.choice;
    Rect kinds = cut_left(&space, space.width * 3 / 8);
    cut_left(&space, skin_px(skin, 2 * GAP));
    for (int kind = 0; kind < SCORED_KINDS; kind++) {
        Rect row = card_row(card, cut_top(&kinds, skin_px(skin, 36)), kind, kind == (int)chosen);
        skin_text(skin, card->surface, row, game_kind_title(inputs->table, (GameKind)kind),
                  (TextStyle){FACE_BOLD, NOTE_SIZE,
                              kind == (int)chosen ? skin->backing : skin->text, ALIGN_LEFT});
    }
    if (inputs->progress->rank.title) {
        draw_rank(card, cut_bottom(&kinds, skin_px(skin, 70)), inputs->progress->rank);
    }
    score_board_draw(skin, card->surface, space, inputs->table, chosen,
                     chosen == KIND_STANDARD ? &state->scores : &inputs->progress->scores[chosen]);
}

/* The rows of a list that fit, about the chosen one. */
typedef struct Window {
    int first, end, height;
} Window;

static Window open_window(Card *card, Rect *space, int count, int chosen, float tallest)
{
    Skin *skin = card->skin;
    int least = maxi(skin_px(skin, ROW_HEIGHT), skin_line(skin, ROW_SIZE) + 1);
    int shown = clampi(space->height / least, 1, count);
    int first = clampi(chosen - shown / 2, 0, count - shown);
    if (shown < count) {
        Rect track = cut_right(space, skin_px(skin, 4));
        cut_right(space, skin_px(skin, 4));
        brush_fill(card->surface, track, colour_fade(skin->faint, 0.2f));
        cut_top(&track, track.height * first / count);
        brush_fill(card->surface, cut_top(&track, space->height * shown / count), skin->faint);
    }
    return (Window){first, first + shown, mini(space->height / shown, skin_px(skin, tallest))};
}

static void draw_goal(Card *card, Rect row, const FrameInputs *inputs, int index)
{
    Skin *skin = card->skin;
    const TableProgress *progress = inputs->progress;
    const Goal *goal = &table_lasting(inputs->table)->goals.items[index];
    bool chosen = index == inputs->state->shell.choice;
    bool done = progress->goals >> index & 1;
    row = card_row(card, row, index, chosen);
    Colour ink = chosen ? skin->backing : done ? skin->text : skin->faint;
    Colour accent = chosen ? skin->backing : skin->trim;
    award_star(card->surface, cut_left(&row, row.height), done ? accent : colour_fade(ink, 0.25f));
    cut_left(&row, skin_px(skin, 6));
    Rect status = cut_right(&row, row.width / 3);
    skin_text(skin, card->surface, row, goal->title,
              (TextStyle){FACE_BOLD, ROW_SIZE, ink, ALIGN_LEFT});
    if (!done && goal->to > 1 && progress->nearest[index] > 0) {
        goal_bar_draw(skin, card->surface, status, progress->nearest[index], goal->to, accent);
    } else if (done || index == progress->next_goal) {
        char word[16];
        text_format(word, sizeof word, "%s%s", done ? "Done" : "Next",
                    done ? score_marks_text(progress->goal_marks[index]) : "");
        skin_text(skin, card->surface, status, word,
                  (TextStyle){FACE_BOLD, 10, done && !chosen ? GOOD_NEWS : accent, ALIGN_RIGHT});
    }
}

static void draw_goals(Card *card, Rect space, const FrameInputs *inputs)
{
    Skin *skin = card->skin;
    const Lasting *lasting = table_lasting(inputs->table);
    int chosen = inputs->state->shell.choice;
    bool done = inputs->progress->goals >> chosen & 1;
    Rect help = cut_bottom(&space, maxi(skin_px(skin, 56), 3 * skin_line(skin, 0)));
    score_marks_key(skin, card->surface, &help, done ? inputs->progress->goal_marks[chosen] : 0);
    skin_text(skin, card->surface, help, lasting->goals.items[chosen].text,
              (TextStyle){FACE_MEDIUM, ROW_SIZE, skin->trim, .lines = 3});
    Window window = open_window(card, &space, lasting->goals.count, chosen, 32);
    for (int i = window.first; i < window.end; i++) {
        draw_goal(card, cut_top(&space, window.height), inputs, i);
    }
}

typedef struct RecordLine {
    const char *title;
    Marked value;
    bool is_time;
} RecordLine;

/* The table's own records, and then what is counted on every table. */
static RecordLine record_line(const FrameInputs *inputs, int line)
{
    const Lasting *lasting = table_lasting(inputs->table);
    for (int i = 0; i < lasting->records.count; i++) {
        const char *title = lasting->records.items[i].object.title;
        if (*title && line-- == 0) {
            return (RecordLine){title, inputs->progress->records[i]};
        }
    }
    return (RecordLine){statistic_title((Statistic)line), inputs->progress->statistics[line],
                        statistic_is_time((Statistic)line)};
}

static void draw_records(Card *card, Rect space, const FrameInputs *inputs)
{
    Skin *skin = card->skin;
    int count = logbook_choices(inputs->table, PAGE_RECORDS);
    int chosen = inputs->state->shell.choice;
    int marks = 0;
    for (int i = 0; i < count; i++) {
        marks |= record_line(inputs, i).value.marks;
    }
    score_marks_key(skin, card->surface, &space, marks);
    Window window = open_window(card, &space, count, chosen, 34);
    for (int i = window.first; i < window.end; i++) {
        RecordLine line = record_line(inputs, i);
        bool picked = i == chosen && window.end - window.first < count;
        Rect row = card_row(card, cut_top(&space, window.height), i, picked);
        Rect figure = cut_right(&row, row.width * 2 / 5);
        char value[TEXT_SCORE_SIZE + 2] = "0";
        if (line.is_time) {
            block_time_text(value, line.value.value);
        } else if (line.value.value != 0) {
            skin_score_text(skin, value, line.value.value, figure.width * 4 / 5);
        }
        text_append(value, sizeof value, "%s", score_marks_text(line.value.marks));
        Colour ink = i < count - STATISTIC_COUNT ? skin->text : skin->faint;
        skin_text(skin, card->surface, row, line.title,
                  (TextStyle){FACE_MEDIUM, ROW_SIZE, picked ? skin->backing : ink, ALIGN_LEFT});
        skin_text(
            skin, card->surface, figure, value,
            (TextStyle){FACE_BOLD, ROW_SIZE, picked ? skin->backing : skin->trim, ALIGN_RIGHT});
    }
}

void page_draw_logbook(Card *card, const FrameInputs *inputs)
{
    static void (*const painters[PAGE_COUNT])(Card *, Rect, const FrameInputs *) = {
        [PAGE_SCORES] = draw_scores,
        [PAGE_GOALS] = draw_goals,
        [PAGE_RECORDS] = draw_records,
        [PAGE_ALBUM] = page_draw_album};
    static const Prompt prompts[] = {
        {OUTLANE_A, "Back"}, {OUTLANE_L | OUTLANE_R, "Page", true}, {DPAD_UP_DOWN, "Move", true}};
    Skin *skin = card->skin;
    Rect space = card_open(card, SPOT_SCREEN, 540, 464, NULL);
    card_prompts(card, &space, prompts, COUNT_OF(prompts));
    cut_top(&space, skin_px(skin, 3));
    draw_tabs(card, cut_top(&space, skin_px(skin, TAB_HEIGHT)), inputs);
    cut_top(&space, skin_px(skin, GAP));
    painters[inputs->state->shell.page](card, space, inputs);
}
