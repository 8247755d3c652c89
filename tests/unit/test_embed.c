/* Embedding media in a table's text, as the command and the editor both do. */
#include <string.h>

#include "base/random.h"
#include "edit/embed.h"
#include "support/check.h"
#include "support/listening.h"
#include "support/media_files.h"
#include "support/tables.h"
#include "table/art.h"
#include "table/pixel_art.h"
#include "table/rules.h"
#include "video/art/item.h"

#define PARTS "`elements`: [{`type`: `cabinet`}, {`type`: `lower_playfield`}]"
#define BARE "{`format`: 2, " PARTS "}"
#define PIXELS                                                                                     \
    "{`format`: 2, `model`: `mask`, `pixel_art`: {`floor`: {`colour`: `#123`}}, " PARTS "}"
#define FLOOR_WIDTH 160
#define FLOOR_HEIGHT 288

static int count_of(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++) {
        count++;
    }
    return count;
}

static Table *loaded(char *text)
{
    Table *table = table_from_text(text);
    free(text);
    return table;
}

TEST(each_medium_adds_its_own_lines_and_keeps_every_other_byte)
{
    static const char before[] =
        "{\r\n\t\"format\": 2, // caf\xe9\r\n\t\"sound\": {\r\n\t\t\"sounds\": {\r\n"
        "\t\t\t\"a\": \"kick\", // keep\r\n\t\t},\r\n\t\t\"recordings\": "
        "{\r\n\t\t},\r\n\t},\r\n\t" PARTS "\r\n}\r\n";
    char *text =
        media_embedded(before, media_file("plucks.ogg"), (OutlaneMedia){"C:\\My Call.ogg"});
    char *again = media_embedded(text, media_file("plucks.ogg"), (OutlaneMedia){"My Call.ogg"});
    assert_string_equal(again, text);
    static const char *const lines[] = {
        "\t\t\t\"my_call\": {\"recording\": \"my_call\", \"level\": ",
        "\t\t\t\"my_call\": {\"ogg\": \"T2dn"};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        char *line = strstr(text, lines[i]);
        require(line);
        const char *next = strstr(line, "\r\n") + 2;
        memmove(line, next, strlen(next) + 1);
    }
    char *quoted = with_quotes(before);
    assert_string_equal(text, quoted);
    free(quoted);
    free(again);
    free(text);
}

TEST(the_editor_gets_the_same_text_as_an_edit)
{
    char *before = with_quotes("// é\n" BARE);
    MediaFile file = media_file("baseline.jpg");
    Document *document = document_open(before, strlen(before));
    Change change = {0};
    edit_embed(document, &(OutlaneMedia){"it.jpg", file.bytes, file.size}, &(OutlaneEmbedding){0},
               &change);
    char *text = media_embedded(before, file, (OutlaneMedia){0});
    assert_string_equal(document_after(document, &change), text);
    change_free(&change);
    document_close(document);
    free(text);
    free(before);
}

TEST(a_photograph_is_embedded_upright_and_without_its_exif_data)
{
    MediaFile plain = media_file("baseline.jpg");
    Table *table = loaded(media_embedded(
        BARE, media_with_orientation(media_file("baseline.jpg"), 1, true), (OutlaneMedia){0}));
    assert_int_equal(table->art->images.items[0].file_size, plain.size);
    table_free(table);
    table = loaded(media_embedded(BARE, media_with_orientation(plain, 6, true), (OutlaneMedia){0}));
    assert_int_equal(table->art->images.items[0].picture.area.height, 48);
    assert_int_equal(table->art->floor.count, 1);
    table_free(table);
}

TEST(a_picture_that_is_too_large_is_made_to_fit_and_stays_see_through)
{
    static uint8_t rgba[8][4096][4];
    memset(rgba, 255, sizeof rgba / 2);
    Table *table = loaded(media_embedded(BARE, media_png(rgba[0][0], 4096, 8),
                                         (OutlaneMedia){.use = OUTLANE_AS_IMAGE}));
    Canvas picture = table->art->images.items[0].picture;
    assert_true(picture.area.width == 2048 && picture.area.height == 4 &&
                table->art->floor.count == 0);
    assert_int_equal(picture.pixels[2048], pixel_of(0xffffffff));
    assert_int_equal(picture.pixels[4096], pixel_of(0));
    table_free(table);
}

static double heard_level(char *text, bool is_music)
{
    Table *table = loaded(text);
    SoundRig *rig = sound_rig_open(table);
    rig->own_table = table;
    if (!is_music) {
        sound_rig_ask(rig, "it");
    }
    sound_rig_play_tune(rig, is_music ? table->rules->music : NONE, 12);
    assert_near(tape_pitch(rig, 0.02, 0.18), 1000, 1);
    double level = tape_level(rig, CHANNEL_LEFT, 0.02, 0.18);
    sound_rig_close(rig);
    return level;
}

TEST(sounds_and_music_are_set_to_the_usual_loudness_and_kept_small)
{
    WavForm studio = {96000, 1, 32, true, true};
    char *text = media_embedded(BARE, media_wav(studio, 1000, 24000), (OutlaneMedia){0});
    assert_between(strlen(text), 32000, 33000);
    assert_near(heard_level(text, false), -14, 0.6);
    text = media_embedded(BARE, media_wav(studio, 1000, 24000),
                          (OutlaneMedia){.use = OUTLANE_AS_MUSIC});
    assert_near(heard_level(text, true), -31, 0.6);
}

static Colour colour_at(const PixelArt *art, const PixelPicture *picture, int frame, int x, int y)
{
    const PixelGrid *grid = &picture->frames.items[frame];
    return art->palettes.items[picture->palette].colours[grid->indices[y * grid->width + x]];
}

TEST(a_sheet_becomes_a_sprites_frames_and_keeps_its_timing_when_replaced)
{
    uint8_t rgba[4][6][4];
    for (int i = 0; i < 24; i++) {
        memcpy(rgba[i / 6][i % 6], (uint8_t[]){(uint8_t)i, 2, 3, (uint8_t)(11 * i)}, 4);
    }
    const char *before =
        "{`format`: 2, `model`: `mask`, `pixel_art`: {`palettes`: {`it`: `#123`}, "
        "`sprites`: {`it`: {`palette`: `it`, `rows`: [`0`], `time`: 7}}}, " PARTS "}";
    OutlaneMedia how = {.use = OUTLANE_AS_SPRITE, .columns = 3, .rows = 2};
    Table *table = loaded(media_embedded(before, media_png(rgba[0][0], 6, 4), how));
    const PixelPicture *sprite = table->pixel_art->sprites.items;
    assert_true(sprite->frames.count == 6 && sprite->time == 7);
    for (int i = 0; i < 24; i++) {
        int x = i % 6;
        int y = i / 6;
        assert_int_equal(colour_at(table->pixel_art, sprite, y / 2 * 3 + x / 2, x % 2, y % 2),
                         i == 0 ? 0 : colour_of(i, 2, 3, 11 * i));
    }
    table_free(table);
}

/* As its map layers draw it. */
static Colour floor_colour(const PixelArt *art, int x, int y)
{
    Colour colour = 0;
    for (const PixelLayer *layer = art->floor.items + 1;
         layer < art->floor.items + art->floor.count; layer++) {
        int row = y / 8 - (int)layer->places.items[0].y / 8;
        bool covers =
            row >= 0 && row < layer->map.count && x / 8 < (int)strlen(layer->map.items[row]);
        int tile = covers ? pixel_legend_tile(layer, layer->map.items[row][x / 8]) : NONE;
        colour = tile == NONE ? colour : colour_at(art, &art->tiles.items[tile], 0, x % 8, y % 8);
    }
    return colour;
}

/* So many different tiles, in more colours than one palette holds. */
static Colour patterned(int x, int y, int tiles)
{
    int tile = (y / 8 * 20 + x / 8) % tiles;
    uint32_t shade = random_scramble((uint32_t)(tile * 64 + y % 8 * 8 + x % 8)) % 4;
    return colour_of(tile % 20, (int)shade * 60, 9, 255);
}

static MediaFile floor_png(int tiles, int enlargement)
{
    static uint8_t rgba[4 * FLOOR_WIDTH * FLOOR_HEIGHT][4];
    int width = FLOOR_WIDTH * enlargement;
    for (int i = 0; i < width * FLOOR_HEIGHT * enlargement; i++) {
        Colour c = patterned(i % width / enlargement, i / width / enlargement, tiles);
        memcpy(rgba[i], (uint8_t[]){(uint8_t)colour_red(c), (uint8_t)colour_green(c), 9, 255}, 4);
    }
    return media_png(rgba[0], width, FLOOR_HEIGHT * enlargement);
}

TEST(a_floor_becomes_tiles_and_a_map_exactly_and_can_be_replaced)
{
    char *first = media_embedded(PIXELS, floor_png(300, 1), (OutlaneMedia){0});
    char *second = media_embedded(first, floor_png(130, 2), (OutlaneMedia){0});
    assert_int_equal(count_of(first, "\n"), count_of(second, "\n"));
    assert_between(count_of(first, "\n"), 3, 12);
    free(first);
    Table *table = loaded(second);
    assert_int_equal(table->pixel_art->tiles.count, 130);
    for (int i = 0; i < FLOOR_WIDTH * FLOOR_HEIGHT; i += 7) {
        assert_int_equal(floor_colour(table->pixel_art, i % FLOOR_WIDTH, i / FLOOR_WIDTH),
                         patterned(i % FLOOR_WIDTH, i / FLOOR_WIDTH, 130));
    }
    table_free(table);
}

TEST(a_picture_of_too_many_colours_gets_the_nearest_of_a_palette)
{
    uint8_t rgba[32][32][4];
    for (int i = 0; i < 1024; i++) {
        memcpy(rgba[i / 32][i % 32],
               (uint8_t[]){(uint8_t)(i % 32 * 8), (uint8_t)(i / 32 * 8), 0, 255}, 4);
    }
    Table *table = loaded(media_embedded(PIXELS, media_png(rgba[0][0], 32, 32),
                                         (OutlaneMedia){.use = OUTLANE_AS_TILE}));
    for (int i = 0; i < 1024; i++) {
        Colour colour =
            colour_at(table->pixel_art, table->pixel_art->tiles.items, 0, i % 32, i / 32);
        /* An even grid of 6 by 6 colours would be within 22. */
        const uint8_t *given = rgba[i / 32][i % 32];
        assert_near(colour_red(colour), given[0], 2 * 22);
        assert_near(colour_green(colour), given[1], 2 * 22);
    }
    table_free(table);
}

static void assert_not_embedded(const char *table, MediaFile file, OutlaneMedia how,
                                const char *words)
{
    OutlaneEmbedding result = media_embed(table, file, how);
    if (result.text || !strstr(result.refusal, words)) {
        check_fail("expected \"%s\" in: %s", words, result.refusal);
    }
}

TEST(what_cannot_be_embedded_is_refused_in_words)
{
    static const char *const names[] = {"quarters.png", "baseline.jpg", "tones.ogg", "wide.wav"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        MediaFile file = media_file(names[i]);
        file.size -= 9;
        assert_not_embedded(BARE, file, (OutlaneMedia){0}, "damaged");
    }
    assert_not_embedded(BARE, media_file("make.sh"), (OutlaneMedia){0},
                        "not a PNG, JPEG, WAV or Ogg");
    assert_not_embedded(BARE, media_file("wide.wav"), (OutlaneMedia){.use = OUTLANE_AS_TILE},
                        "a sound file can be");
    assert_not_embedded(BARE, media_file("wide.wav"), (OutlaneMedia){.use = OUTLANE_AS_MUSIC},
                        "a quarter of a second");
    assert_not_embedded(BARE, media_file("wide.wav"), (OutlaneMedia){.name = "a\"b"},
                        "only letters");
    assert_not_embedded(BARE, media_file("cmyk.jpg"), (OutlaneMedia){.use = OUTLANE_AS_SPRITE},
                        "pixel_art");
    assert_not_embedded(PIXELS, media_file("cmyk.jpg"),
                        (OutlaneMedia){.use = OUTLANE_AS_SPRITE, .columns = 5}, "evenly");
    assert_not_embedded("{`format`: 2}", media_file("cmyk.jpg"), (OutlaneMedia){0},
                        "mistake in the table");
    MediaFile huge = media_wav((WavForm){48000, 2, 16}, 100, 0);
    uint8_t *bytes = calloc(13 << 20, 1);
    require(bytes);
    memcpy(bytes, huge.bytes, huge.size);
    free(huge.bytes);
    assert_not_embedded(BARE, (MediaFile){bytes, 13 << 20},
                        (OutlaneMedia){.use = OUTLANE_AS_RECORDING}, "as Ogg Vorbis");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_medium_adds_its_own_lines_and_keeps_every_other_byte),
        cmocka_unit_test(the_editor_gets_the_same_text_as_an_edit),
        cmocka_unit_test(a_photograph_is_embedded_upright_and_without_its_exif_data),
        cmocka_unit_test(a_picture_that_is_too_large_is_made_to_fit_and_stays_see_through),
        cmocka_unit_test(sounds_and_music_are_set_to_the_usual_loudness_and_kept_small),
        cmocka_unit_test(a_sheet_becomes_a_sprites_frames_and_keeps_its_timing_when_replaced),
        cmocka_unit_test(a_floor_becomes_tiles_and_a_map_exactly_and_can_be_replaced),
        cmocka_unit_test(a_picture_of_too_many_colours_gets_the_nearest_of_a_palette),
        cmocka_unit_test(what_cannot_be_embedded_is_refused_in_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
