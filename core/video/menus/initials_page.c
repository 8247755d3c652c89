/* The card on which a player signs a score. */
#include <stdlib.h>

#include "video/menus/pages.h"
#include "video/ui/awards.h"

#define LETTERS_EACH_SIDE 4
#define ALPHABET_LENGTH ((int)sizeof INITIALS_ALPHABET - 1)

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
        hotspots_add(skin->hotspots, box, TAP_MOVE, arrow ? 2 * i - (i < 0 ? -1 : 1) : i);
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

/* Where a table has medals, a place on a short list is not called best until it has earned one. */
static const char *title_of(const FrameInputs *inputs)
{
    static const char *const places[MAX_SCORES] = {"BEST SCORE!", "SECOND BEST!", "THIRD BEST!",
                                                   "FOURTH BEST!", "FIFTH BEST!"};
    static const char *const medals[MEDAL_COUNT] = {"SIGN YOUR SCORE", "A BRONZE SCORE!",
                                                    "A SILVER SCORE!", "A GOLD SCORE!"};
    const State *state = inputs->state;
    const GameState *game = &state->machine.game;
    if (table_lasting(inputs->table)->medals[MEDAL_GOLD] > 0) {
        return medals[medal_reached(inputs->table, (GameKind)game->kind,
                                    game->scores[state->shell.signer])];
    }
    return places[maxi(scores_find(frame_scores(inputs), state->game_id, state->shell.signer), 0)];
}

void page_draw_initials(Card *card, const FrameInputs *inputs)
{
    const State *state = inputs->state;
    const ShellState *shell = &state->shell;
    Skin *skin = card->skin;
    Rect space = card_open(card, SPOT_FIELD, 400, 290, title_of(inputs));
    bool ready = page_phase(inputs, skin->calm);
    bool last = shell->choice == INITIALS_LENGTH - 1;
    const Prompt prompts[] = {{OUTLANE_L | OUTLANE_R, "Letter", true},
                              {OUTLANE_B, last ? "Done" : "Next"},
                              shell->choice ? (Prompt){OUTLANE_A, "Back"}
                                            : (Prompt){OUTLANE_START, "Done"}};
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
            hotspots_add(skin->hotspots, box, TAP_CHOICE, i);
        }
        skin_plate(skin, card->surface, box,
                   chosen ? skin->trim : colour_mix(skin->backing, skin->text, 0.06f));
        draw_letter(card, box, shell->letters[i],
                    (TextStyle){FACE_BOLD, 38, chosen ? skin->backing : skin->text});
    }
}
