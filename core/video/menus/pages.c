/* The card of each page that lies over a table. */
#include "video/menus/pages.h"

#include <stdlib.h>

#include "video/menus/settings_card.h"
#include "video/ui/blocks.h"

#define BLINK_FRAMES 40
#define LETTERS_EACH_SIDE 4
#define ALPHABET_LENGTH ((int)sizeof INITIALS_ALPHABET - 1)

static const Prompt back_prompt = {OUTLANE_A, "Back"};
static const Prompt menu_prompts[] = {
    {DPAD_UP_DOWN, "Move", true}, {OUTLANE_B, "Choose", true}, {OUTLANE_A, "Back"}};
static const Prompt attract_prompts[] = {
    {OUTLANE_START, "Play"}, {OUTLANE_Y, "Rules"}, {OUTLANE_SELECT, "Menu"}};

int page_blink_phase(const ShellState *shell, bool calm)
{
    if (shell->page == PAGE_INITIALS) {
        return shell->age > INITIALS_DEAF_FRAMES;
    }
    return calm || shell->page != PAGE_ATTRACT || shell->age / BLINK_FRAMES % 2 == 0;
}

bool page_teaches_touch(const FrameInputs *inputs)
{
    const State *state = inputs->state;
    const Machine *machine = &state->machine;
    return state->touch.in_use && state->shell.page == PAGE_PLAYING && machine->game.ball == 1 &&
           machine->game.scores[machine->game.player] == 0 &&
           physics_ball_waiting(&machine->physics, inputs->table);
}

static void add_hotspot(Card *card, Rect area, TapKind kind, int value)
{
    hotspots_add(card->skin->hotspots, area, kind, value);
}

static void draw_gestures(Card *card, Rect space)
{
    static const char *const lines[] = {"Drag down, let go to plunge", "Touch either side to flip",
                                        "Swipe to nudge", "Tap the top to pause"};
    int height = mini(space.height / COUNT_OF(lines), skin_px(card->skin, 44));
    space = rect_centred(space, space.width, height * COUNT_OF(lines));
    for (int i = 0; i < COUNT_OF(lines); i++) {
        skin_text(card->skin, card->surface, cut_top(&space, height), lines[i],
                  (TextStyle){FACE_MEDIUM, 13, card->skin->text});
    }
}

static void draw_controls(Card *card, Rect space, const FrameInputs *inputs)
{
    if (card->skin->touch) {
        draw_gestures(card, space);
    } else {
        block_controls(card->skin, card->surface, space, inputs->buttons);
    }
}

static void draw_title(Card *card, const FrameInputs *inputs)
{
    Skin *skin = card->skin;
    float picture = card->backglass.pixels ? (float)card->backglass.height / skin->unit + 12 : 0;
    Rect space = card_open(card, picture > 0 ? SPOT_FIELD : SPOT_FIELD_FOOT,
                           TITLE_BACKGLASS_WIDTH + 24, 42 + picture, NULL);
    if (card->backglass.pixels) {
        Rect at = rect_centred(cut_top(&space, skin_px(skin, picture)), card->backglass.width,
                               card->backglass.height);
        brush_copy(card->surface, card->backglass, at.x, at.y, skin_radius(skin, 5));
    }
    bool lit = page_blink_phase(&inputs->state->shell, skin->calm);
    const char *press = skin->keys ? "PRESS 1 TO START" : "PRESS START";
    skin_text(skin, card->surface, cut_left(&space, space.width * 11 / 20),
              skin->touch ? "TAP TO START" : press,
              (TextStyle){FACE_BOLD, 17, lit ? skin->text : skin->trim});
    prompts_draw(skin, card->surface, space, &(Prompt){OUTLANE_SELECT, "Menu"}, 1);
}

static void draw_score_list(Card *card, Rect space, const ScoreList *scores, int picked)
{
    Skin *skin = card->skin;
    const char *note = scores->count ? block_score_key(scores) : "No scores yet. Be the first!";
    if (*note) {
        skin_text(skin, card->surface, cut_bottom(&space, skin_line(skin, 10)), note,
                  (TextStyle){FACE_MEDIUM, 10, skin->faint});
    }
    block_scores(skin, card->surface, space, scores, (ScoreRows){MAX_SCORES, 15, picked});
}

static void draw_attract(Card *card, const FrameInputs *inputs)
{
    const State *state = inputs->state;
    Rect space;
    if (state->shell.choice == SLIDE_TITLE) {
        draw_title(card, inputs);
    } else if (state->shell.choice == SLIDE_CONTROLS) {
        space = card_open(card, SPOT_FIELD, 400, 310, "HOW TO PLAY");
        card_prompts(card, &space, attract_prompts, COUNT_OF(attract_prompts));
        draw_controls(card, space, inputs);
    } else {
        space = card_open(card, SPOT_FIELD, 340, 260, "BEST SCORES");
        card_prompts(card, &space, attract_prompts, COUNT_OF(attract_prompts));
        draw_score_list(card, space, &state->scores, 0);
    }
}

static void draw_playing(Card *card, const FrameInputs *inputs)
{
    if (inputs->state->machine.game.tilted) {
        Rect space = card_open(card, SPOT_FIELD, 200, 76, NULL);
        skin_text(card->skin, card->surface, space, "TILT",
                  (TextStyle){FACE_BOLD, 44, card->skin->trim});
    } else if (page_teaches_touch(inputs)) {
        draw_gestures(card, card_open(card, SPOT_FIELD, 270, 124, NULL));
    }
}

static void draw_choices(Card *card, Rect space, const char *const *labels, int count, int chosen)
{
    Skin *skin = card->skin;
    int height = space.height / count;
    for (int i = 0; i < count; i++) {
        Rect row = rect_inset(cut_top(&space, height), 0, skin_px(skin, 1.5f));
        add_hotspot(card, row, TAP_CHOICE, i);
        if (i == chosen) {
            Rect end = row;
            skin_plate(skin, card->surface, row, skin->trim);
            brush_arrow(card->surface, rect_middle(cut_left(&end, row.height)), vec(1, 0),
                        (float)row.height / 4, skin->backing);
        }
        skin_text(skin, card->surface, rect_inset(row, row.height, 0), labels[i],
                  (TextStyle){FACE_BOLD, 14, i == chosen ? skin->backing : skin->text});
    }
}

static void draw_menu(Card *card, const FrameInputs *inputs)
{
    const ShellState *shell = &inputs->state->shell;
    const char *const labels[MENU_ITEM_COUNT] = {
        [MENU_RESUME] = shell->in_game ? "Resume" : "Back to the table",
        [MENU_RULES] = "Rules",
        [MENU_SCORES] = "Best scores",
        [MENU_INPUT_TEST] = "Input test",
        [MENU_RESTART] = shell->in_game ? "Restart" : "Start a game",
        [MENU_TABLES] = "Tables",
        [MENU_SETTINGS] = "Settings"};
    const char *paused = shell->choice == PAUSED_BY_EDIT      ? "TABLE EDITED"
                         : shell->choice == PAUSED_FOR_MEMORY ? "LOW MEMORY"
                                                              : "PAUSED";
    Rect space = card_open(card, SPOT_SCREEN, 310, 310, shell->in_game ? paused : "MENU");
    card_prompts(card, &space, menu_prompts, COUNT_OF(menu_prompts));
    draw_choices(card, space, labels, MENU_ITEM_COUNT, shell->item);
}

static void draw_confirm(Card *card, const FrameInputs *inputs)
{
    const ShellState *shell = &inputs->state->shell;
    const char *const labels[] = {"No, keep it",
                                  shell->item == MENU_RESTART ? "Yes, restart" : "Yes, leave"};
    Rect space = card_open(card, SPOT_SCREEN, 330, 196, "END THIS GAME?");
    card_prompts(card, &space, menu_prompts, COUNT_OF(menu_prompts));
    skin_text(card->skin, card->surface, cut_top(&space, skin_px(card->skin, 30)),
              "Its score will not be kept.", (TextStyle){FACE_MEDIUM, 12, card->skin->faint});
    draw_choices(card, space, labels, COUNT_OF(labels), shell->choice);
}

static void draw_rules(Card *card, const FrameInputs *inputs)
{
    int index = inputs->state->shell.choice;
    int count = shell_rule_pages(inputs->table);
    char page[32];
    text_format(page, sizeof page, "%d of %d", index + 1, count);
    const Prompt prompts[] = {back_prompt, {DPAD_ACROSS, page}};
    if (index + 1 < count) {
        page_draw_rule(card, inputs, prompts, COUNT_OF(prompts));
        return;
    }
    Rect space = card_open(card, SPOT_SCREEN, 440, 380, "CONTROLS");
    card_prompts(card, &space, prompts, count > 1 ? 2 : 1);
    draw_controls(card, space, inputs);
}

static void draw_scores(Card *card, const FrameInputs *inputs)
{
    Rect space = card_open(card, SPOT_SCREEN, 380, 280, "BEST SCORES");
    card_prompts(card, &space, &back_prompt, 1);
    draw_score_list(card, space, &inputs->state->scores, 0);
}

static void draw_letter(Card *card, Rect box, int index, TextStyle style)
{
    char letter[] = {INITIALS_ALPHABET[(index + ALPHABET_LENGTH) % ALPHABET_LENGTH], 0};
    skin_text(card->skin, card->surface, box, letter[0] == ' ' ? "_" : letter, style);
}

static void draw_alphabet(Card *card, Rect strip, int chosen)
{
    Skin *skin = card->skin;
    int width = strip.width / (2 * LETTERS_EACH_SIDE + 3);
    Rect middle = rect_centred(strip, width, strip.height);
    for (int i = -LETTERS_EACH_SIDE - 1; i <= LETTERS_EACH_SIDE + 1; i++) {
        Rect box = {middle.x + i * width, middle.y, width, middle.height};
        /* An arrow brings the next stripful of letters. */
        bool arrow = abs(i) > LETTERS_EACH_SIDE;
        add_hotspot(card, box, TAP_MOVE, arrow ? 2 * i - (i < 0 ? -1 : 1) : i);
        if (arrow) {
            brush_arrow(card->surface, rect_middle(box), vec(i < 0 ? -1.0f : 1.0f, 0),
                        (float)strip.height / 4, skin->trim);
            continue;
        }
        Colour ink = colour_mix(skin->text, skin->backing, 0.15f * (float)abs(i));
        draw_letter(card, box, chosen + i, (TextStyle){FACE_BOLD, 14, ink});
    }
    brush_frame(card->surface, middle, skin_radius(skin, 4), skin_px(skin, 1), skin->trim);
}

static void draw_initials(Card *card, const FrameInputs *inputs)
{
    static const char *const titles[] = {"BEST SCORE!", "SECOND BEST!", "THIRD BEST!",
                                         "FOURTH BEST!", "FIFTH BEST!"};
    const State *state = inputs->state;
    const ShellState *shell = &state->shell;
    Skin *skin = card->skin;
    int rank = scores_find(&state->scores, state->game_id, shell->signer);
    Rect space = card_open(card, SPOT_FIELD, 400, 290, titles[maxi(rank, 0)]);
    bool ready = page_blink_phase(shell, skin->calm);
    bool last = shell->choice == INITIALS_LENGTH - 1;
    const Prompt prompts[] = {{OUTLANE_L | OUTLANE_R, "Letter", true},
                              {OUTLANE_B, last ? "Done" : "Next"},
                              shell->choice ? back_prompt : (Prompt){OUTLANE_START, "Done"}};
    card_prompts(card, &space, prompts, ready ? COUNT_OF(prompts) : 0);

    char player[32];
    text_format(player, sizeof player, "Player %d, enter your initials", shell->signer + 1);
    skin_score(skin, card->surface, cut_top(&space, skin_px(skin, 40)),
               state->machine.game.scores[shell->signer], (TextStyle){FACE_BOLD, 24, skin->trim});
    skin_text(skin, card->surface, cut_top(&space, skin_px(skin, 24)), player,
              (TextStyle){FACE_MEDIUM, 12, skin->faint});
    Rect strip = cut_bottom(&space, skin_px(skin, 32));
    if (ready) {
        draw_alphabet(card, strip, shell->letters[shell->choice]);
    }
    int width = skin_px(skin, 74);
    Rect boxes = rect_centred(space, INITIALS_LENGTH * width, skin_px(skin, 76));
    for (int i = 0; i < INITIALS_LENGTH; i++) {
        Rect box = rect_inset(cut_left(&boxes, width), skin_px(skin, 5), 0);
        bool chosen = ready && i == shell->choice;
        if (ready) {
            add_hotspot(card, box, TAP_CHOICE, i);
        }
        skin_plate(skin, card->surface, box,
                   chosen ? skin->trim : colour_mix(skin->backing, skin->text, 0.06f));
        draw_letter(card, box, shell->letters[i],
                    (TextStyle){FACE_BOLD, 38, chosen ? skin->backing : skin->text});
    }
}

static void draw_final_scores(Card *card, Rect space, const GameState *game)
{
    Skin *skin = card->skin;
    if (game->players <= 1) {
        skin_score(skin, card->surface, space, game->scores[0],
                   (TextStyle){FACE_BOLD, 26, skin->text});
        return;
    }
    int64_t best = 0;
    for (int i = 0; i < game->players; i++) {
        best = game->scores[i] > best ? game->scores[i] : best;
    }
    int height = space.height / game->players;
    for (int i = 0; i < game->players; i++) {
        bool won = game->scores[i] == best;
        char name[32];
        text_format(name, sizeof name, won ? "Player %d wins" : "Player %d", i + 1);
        Rect row = rect_inset(cut_top(&space, height), skin_px(skin, 8), 0);
        TextStyle style = {FACE_BOLD, 14, won ? skin->trim : skin->text, ALIGN_LEFT};
        skin_text(skin, card->surface, cut_left(&row, row.width / 2), name, style);
        style.align = ALIGN_RIGHT;
        skin_score(skin, card->surface, row, game->scores[i], style);
    }
}

static void draw_results(Card *card, const FrameInputs *inputs)
{
    const State *state = inputs->state;
    const GameState *game = &state->machine.game;
    float finals = game->players > 1 ? 26.0f * (float)game->players + 8 : 48.0f;
    Rect space = card_open(card, SPOT_FIELD, 380, 276 + finals, "GAME OVER");
    const Prompt prompts[] = {{OUTLANE_START, "Play again"}, {OUTLANE_SELECT, "Menu"}};
    card_prompts(card, &space, prompts, COUNT_OF(prompts));
    draw_final_scores(card, cut_top(&space, skin_px(card->skin, finals)), game);
    int picked = 0;
    for (int rank = 0; rank < state->scores.count; rank++) {
        picked |= (state->scores.entries[rank].game == state->game_id) << rank;
    }
    block_heading(card->skin, card->surface, &space, "BEST SCORES");
    draw_score_list(card, space, &state->scores, picked);
}

static void draw_settings(Card *card, const FrameInputs *inputs)
{
    settings_card_draw(card, inputs, &card->skin->options);
}

void page_draw(Card *card, const FrameInputs *inputs)
{
    static void (*const painters[PAGE_COUNT])(Card *, const FrameInputs *) = {
        [PAGE_ATTRACT] = draw_attract, [PAGE_PLAYING] = draw_playing,
        [PAGE_MENU] = draw_menu,       [PAGE_RULES] = draw_rules,
        [PAGE_SCORES] = draw_scores,   [PAGE_INPUT_TEST] = page_draw_input_test,
        [PAGE_CONFIRM] = draw_confirm, [PAGE_INITIALS] = draw_initials,
        [PAGE_RESULTS] = draw_results, [PAGE_SETTINGS] = draw_settings};
    if (painters[inputs->state->shell.page]) {
        painters[inputs->state->shell.page](card, inputs);
    }
}
