/* Places, frames and caches the card of each page. */
#include "video/menus/card.h"

#include "base/hash.h"
#include "base/memory.h"
#include "video/menus/pages.h"
#include "video/menus/settings_card.h"

#define CORNER 10
#define PADDING 12
#define MARGIN 8
#define TITLE_SIZE 17
#define TITLE_ROOM 42
#define WIDEST_ASIDE 700
#define PROMPTS_GAP 6

static Rect place_card(const Card *card, CardSpot spot, int width, int height)
{
    int margin = skin_px(card->skin, MARGIN);
    Rect room =
        rect_inset(spot == SPOT_SCREEN ? surface_rect(card->buffer) : card->field, margin, margin);
    if (width > room.width + 2 * margin || height > room.height) {
        /* A card that does not fit on a narrow table may use the whole screen. */
        room = rect_inset(surface_rect(card->buffer), margin, margin);
    }
    Rect place = rect_centred(room, mini(width, room.width), mini(height, room.height));
    if (spot == SPOT_FIELD_FOOT) {
        place.y = room.y + room.height - place.height;
    }
    if (spot == SPOT_OVER_FLIPPERS) {
        place.x =
            clampi(card->flippers.x + card->flippers.width - place.width - margin, room.x, place.x);
        place.y = maxi(card->flippers.y - place.height - margin, room.y);
    }
    return place;
}

Rect card_aside_room(const Card *card)
{
    int margin = skin_px(card->skin, 3);
    Rect room = rect_empty(card->side) ? surface_rect(card->buffer) : card->side;
    room = rect_inset(room, margin, margin);
    return rect_centred(room, mini(room.width, skin_px(card->skin, WIDEST_ASIDE)), room.height);
}

Rect card_inside(const Card *card, Rect place)
{
    int border = skin_border(card->skin);
    return rect_inset((Rect){0, 0, place.width, place.height},
                      skin_px(card->skin, PADDING) + border / 2,
                      maxi(skin_px(card->skin, PADDING / 2.0f), border));
}

Rect card_open(Card *card, CardSpot spot, float width, float height, const char *title)
{
    Rect place = place_card(card, spot, skin_px(card->skin, width), skin_px(card->skin, height));
    card->modal = spot == SPOT_SCREEN;
    return card_open_at(card, place, title);
}

/* What a card adds to the size of the space inside it. */
static Rect padding_of(const Card *card)
{
    const int large = 1 << 20;
    Rect inside = card_inside(card, (Rect){0, 0, large, large});
    return (Rect){0, 0, large - inside.width, large - inside.height};
}

int card_inner_width(const Card *card, CardSpot spot, float width)
{
    int padding = padding_of(card).width;
    int wanted = skin_px(card->skin, width);
    /* It keeps to the table if that costs it little. */
    int room = card->field.width - 2 * skin_px(card->skin, MARGIN);
    wanted = spot != SPOT_SCREEN && room > wanted * 3 / 4 ? mini(wanted, room) : wanted;
    return maxi(place_card(card, spot, wanted, 0).width - padding, 0);
}

Rect card_open_round(Card *card, CardSpot spot, int width, int height, const char *title)
{
    Rect padding = padding_of(card);
    height += padding.height + (title ? skin_px(card->skin, TITLE_ROOM) : 0);
    card->modal = spot == SPOT_SCREEN;
    return card_open_at(card, place_card(card, spot, width + padding.width, height), title);
}

Rect card_open_aside(Card *card, float width, int height)
{
    Rect room = card_aside_room(card);
    height = mini(height + padding_of(card).height, room.height);
    if (rect_empty(card->side)) {
        room = cut_bottom(&room, height);
    }
    return card_open_at(
        card, rect_centred(room, mini(room.width, skin_px(card->skin, width)), height), NULL);
}

Rect card_open_at(Card *card, Rect place, const char *title)
{
    Skin *skin = card->skin;
    card->place = place;
    Rect all = {0, 0, place.width, place.height};
    card->surface = surface_part(card->buffer, all);
    brush_fill(card->surface, all, skin->backing);
    bool framed = skin_pixel_box(skin, card->surface, all);
    int border = skin_border(skin);
    Rect space = card_inside(card, place);
    if (title) {
        Rect band = {border, border, all.width - 2 * border, skin_px(skin, 40) - border / 2};
        Colour tint = colour_mix(skin->backing, skin->trim, 0.2f);
        brush_shaded(card->surface, band, 0, tint,
                     colour_mix(skin->backing, skin->trim, skin->style.title_tint));
        skin_text(skin, card->surface, rect_inset(band, space.x, skin_px(skin, 3)), title,
                  (TextStyle){FACE_BOLD, TITLE_SIZE, skin->text});
        brush_fill(card->surface, cut_bottom(&band, skin_px(skin, 1)),
                   colour_fade(skin->trim, 0.6f));
        cut_top(&space, skin_px(skin, TITLE_ROOM));
    }
    if (!framed) {
        brush_frame(card->surface, all, skin_radius(skin, CORNER), skin_px(skin, 2), skin->trim);
    }
    return space;
}

Rect card_row(Card *card, Rect row, int choice, bool chosen)
{
    Skin *skin = card->skin;
    hotspots_add(skin->hotspots, row, TAP_CHOICE, choice);
    if (chosen) {
        skin_plate(skin, card->surface, rect_inset(row, 0, row.height / 16), skin->trim);
    }
    return rect_inset(row, skin_px(skin, 8), 0);
}

int card_prompts_height(const Card *card)
{
    return maxi(skin_px(card->skin, 26), 13) + skin_px(card->skin, PROMPTS_GAP);
}

void card_prompts(Card *card, Rect *space, const Prompt *prompts, int count)
{
    Rect row = cut_bottom(space, card_prompts_height(card));
    cut_top(&row, skin_px(card->skin, PROMPTS_GAP));
    prompts_draw(card->skin, card->surface, row, prompts, count);
}

static uint64_t key_of(const FrameInputs *inputs, bool calm)
{
    const State *state = inputs->state;
    const ShellState *shell = &state->shell;
    const GameState *game = &state->machine.game;
    const int32_t facts[] = {shell->page,           shell->item,       shell->choice,
                             shell->in_game,        shell->signer,     shell->letters[0],
                             shell->letters[1],     shell->letters[2], page_phase(inputs, calm),
                             state->options.layout, game->players,     game->kind,
                             state->touch.in_use,   shell->in_lesson,  (int32_t)state->game_id};
    uint64_t key = hash_bytes(facts, sizeof facts, 0);
    if (shell->page != PAGE_PLAYING && shell->page != PAGE_DEMO) {
        const PracticePlan *plan = &shell->plan;
        const uint32_t more[] = {plan->kind, plan->shot, plan->flipper,
                                 plan->mode, plan->slow, game->earnings.steps};
        key = hash_bytes(more, sizeof more, key);
        key = hash_bytes(&state->scores, sizeof state->scores, key);
        if (game->kind != KIND_STANDARD) {
            key = hash_bytes(&state->other_scores, sizeof state->other_scores, key);
        }
        key = hash_bytes(game->scores, sizeof game->scores, key);
    }
    return key;
}

bool card_update(Card *card, const FrameInputs *inputs, bool force)
{
    uint64_t key = key_of(inputs, card->skin->calm);
    if (inputs->state->shell.page == PAGE_SETTINGS) {
        key += settings_card_key(&card->skin->options);
    }
    /* During play only a notice shows any progress. */
    if (inputs->state->shell.page != PAGE_PLAYING || !rect_empty(card->place)) {
        force |= keep_if_changed(&card->progress, inputs->progress, sizeof card->progress);
    }
    if (!force && key == card->key && inputs->state->shell.page != PAGE_INPUT_TEST) {
        return false;
    }
    card->key = key;
    card->place = (Rect){0};
    card->modal = false;
    Hotspots *hotspots = card->skin->hotspots;
    hotspots->count = 0;
    card->skin->touch = inputs->state->touch.in_use;
    page_draw(card, inputs);
    hotspots->x = card->place.x;
    hotspots->y = card->place.y;
    return true;
}

void card_preload(Card *card, const Table *table)
{
    State *state = memory_zeroed(1, sizeof *state);
    if (!state) {
        return;
    }
    FrameInputs inputs = {state, table, .buttons = pad_buttons(&state->options),
                          .progress = &card->progress};
    state->shell.page = PAGE_ATTRACT;
    for (int slide = 0; slide < SLIDE_COUNT; slide++) {
        state->shell.choice = (uint16_t)slide;
        page_draw(card, &inputs);
    }
    memory_free(state);
}

void card_draw(const Card *card, Surface screen)
{
    if (!rect_empty(card->place)) {
        brush_copy(screen, card->surface, card->place.x, card->place.y,
                   skin_radius(card->skin, CORNER));
    }
}
