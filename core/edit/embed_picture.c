/* Embeds a picture as it is if it fits, and otherwise makes it smaller and upright. */
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>
#include <string.h>

#include "edit/embed.h"
#include "media/jpeg.h"

/* More than any phone's usual picture. Decoding takes up to 13 bytes for each. */
#define MAX_SOURCE_PIXELS (1 << 26)
#define JPEG_QUALITY 90
#define CHANNELS 4
/* A floor whose shape differs by more than this is visibly stretched. */
#define MOST_STRETCH 1.15f
#define PNG_CHECKSUM_POLYNOMIAL 0xedb88320U

typedef struct Encoded {
    uint8_t *bytes;
    size_t size, capacity;
} Encoded;

static uint32_t big_endian(const uint8_t *at)
{
    return (uint32_t)at[0] << 24 | (uint32_t)at[1] << 16 | (uint32_t)at[2] << 8 | at[3];
}

/* stb_image skips the checksums, and often decodes a damaged file to noise. */
static bool png_is_intact(const uint8_t *bytes, size_t size)
{
    for (size_t at = 8; size - at >= 12 && big_endian(bytes + at) <= size - at - 12;) {
        size_t end = at + 8 + big_endian(bytes + at);
        uint32_t sum = UINT32_MAX;
        for (size_t i = at + 4; i < end; i++) {
            sum ^= bytes[i];
            for (int bit = 0; bit < 8; bit++) {
                sum = sum >> 1 ^ (sum & 1) * PNG_CHECKSUM_POLYNOMIAL;
            }
        }
        /* A chunk whose name starts in lower case is not part of the picture. */
        if (~sum != big_endian(bytes + end) && bytes[at + 4] < 'a') {
            return false;
        }
        if (memcmp(bytes + at + 4, "IEND", 4) == 0) {
            return true;
        }
        at = end + 4;
    }
    return false;
}

/* How much of the source's pixel lies in the result's, where each of those is `to` and `from` long.
 */
static int64_t overlap(int source, int from, int result, int to)
{
    int64_t start = (int64_t)source * to;
    int64_t own_start = (int64_t)result * from;
    return (start + to < own_start + from ? start + to : own_start + from) -
           (start > own_start ? start : own_start);
}

/* The mean of what the pixel covers. So pixel art that was saved enlarged comes back exactly. */
static Colour mean_colour(const PictureFile *file, Bitmap size, int x, int y)
{
    int64_t sums[CHANNELS] = {0};
    for (int row = y * file->height / size.height; row * size.height < (y + 1) * file->height;
         row++) {
        int64_t tall = overlap(row, file->height, y, size.height);
        for (int column = x * file->width / size.width; column * size.width < (x + 1) * file->width;
             column++) {
            Colour colour = picture_file_pixel(file, column, row);
            int64_t weight =
                tall * overlap(column, file->width, x, size.width) * colour_alpha(colour);
            sums[0] += weight * colour_red(colour);
            sums[1] += weight * colour_green(colour);
            sums[2] += weight * colour_blue(colour);
            sums[3] += weight;
        }
    }
    double area = (double)file->width * file->height;
    double share = sums[3] > 0 ? 1 / (double)sums[3] : 0;
    return colour_of((int)((double)sums[0] * share + 0.5), (int)((double)sums[1] * share + 0.5),
                     (int)((double)sums[2] * share + 0.5), (int)((double)sums[3] / area + 0.5));
}

/* Its pixels are NULL if memory runs out. */
static Bitmap resample(Embedder *embedder, const PictureFile *file, int width, int height)
{
    Bitmap bitmap = {change_take(embedder->change, (size_t)width * height, sizeof(Colour)), width,
                     height};
    for (int i = 0; bitmap.pixels && i < width * height; i++) {
        bitmap.pixels[i] = mean_colour(file, bitmap, i % width, i / width);
    }
    if (width != file->width || height != file->height) {
        embed_note(embedder, "It was %d by %d pixels, and is now %d by %d.", file->width,
                   file->height, width, height);
    }
    return bitmap;
}

static void keep_block(void *context, void *data, int size)
{
    Encoded *encoded = context;
    if (encoded->size + (size_t)size <= encoded->capacity) {
        memcpy(encoded->bytes + encoded->size, data, (size_t)size);
    }
    encoded->size += (size_t)size;
}

/* As JPEG, unless some of it is see-through. */
static void embed_bitmap(Embedder *embedder, KeyPath path, Bitmap bitmap)
{
    size_t count = (size_t)bitmap.width * bitmap.height;
    uint8_t *rgba = change_take(embedder->change, count, CHANNELS);
    Encoded encoded = {.capacity = 2 * count * CHANNELS + 1024};
    encoded.bytes = change_take(embedder->change, encoded.capacity, 1);
    if (change_is_refused(embedder->change)) {
        return;
    }
    bool opaque = true;
    for (size_t i = 0; i < count * CHANNELS; i++) {
        rgba[i] = (uint8_t)(bitmap.pixels[i / CHANNELS] >> (24 - 8 * (i % CHANNELS)));
        opaque &= colour_alpha(bitmap.pixels[i / CHANNELS]) == UINT8_MAX;
    }
    bool written = opaque ? stbi_write_jpg_to_func(keep_block, &encoded, bitmap.width,
                                                   bitmap.height, CHANNELS, rgba, JPEG_QUALITY)
                          : stbi_write_png_to_func(keep_block, &encoded, bitmap.width,
                                                   bitmap.height, CHANNELS, rgba, 0);
    if (written && encoded.size <= encoded.capacity) {
        embed_file(embedder, path, opaque ? "jpeg" : "png", encoded.bytes, encoded.size);
    } else {
        embed_refuse(embedder, "there is not enough memory");
    }
}

static void embed_image(Embedder *embedder, const PictureFile *file)
{
    KeyPath path = KEYS("art", "images", embedder->out->name);
    double scale = fmin(sqrt(MAX_IMAGE_PIXELS / ((double)file->width * file->height)),
                        (double)MAX_IMAGE_SIDE / maxi(file->width, file->height));
    if (scale < 1 || file->orientation != 1) {
        int width = maxi((int)(file->width * fmin(scale, 1)), 1);
        int height = maxi((int)(file->height * fmin(scale, 1)), 1);
        embed_bitmap(embedder, path, resample(embedder, file, width, height));
    } else if (file->format == PICTURE_JPEG) {
        uint8_t *copy = change_take(embedder->change, file->size, 1);
        embed_file(embedder, path, "jpeg", copy,
                   copy ? jpeg_copy_picture(file->bytes, file->size, copy) : 0);
    } else {
        embed_file(embedder, path, "png", file->bytes, file->size);
    }
}

static void lay_image(Embedder *embedder, const PictureFile *file)
{
    Vec2 size = embedder->document->table->size;
    Change *change = embedder->change;
    const char *name = embedder->out->name;
    if (embed_find(embedder, KEYS("art", "images", name))) {
        return;
    }
    embedder->out->laid = true;
    draft_put_items(
        &embedder->draft, KEYS("art", "floor"), (EntryRun){0},
        change_format(change, "{\"image\": \"%s\", \"at\": [0, 0], \"size\": %s}", name,
                      change_pair(change, round_fine((double)size.x), round_fine((double)size.y))));
    float stretch = (float)file->width * size.y / ((float)file->height * size.x);
    if (maxf(stretch, 1 / stretch) > MOST_STRETCH) {
        embed_note(embedder,
                   "It is stretched to the floor's shape: crop it to %d by %d to avoid that.",
                   roundi((float)file->width / maxf(stretch, 1)),
                   roundi((float)file->height * minf(stretch, 1)));
    }
}

static void embed_decoded(Embedder *embedder, const PictureFile *file)
{
    OutlaneMediaUse use = embedder->out->use;
    Vec2 size = embedder->document->table->size;
    if (use == OUTLANE_AS_SPRITE || use == OUTLANE_AS_TILE) {
        if (file->width * file->height > MAX_IMAGE_PIXELS) {
            embed_refuse(embedder,
                         "expected pixel art at its own size, but this has millions of pixels");
        } else {
            embed_pixel_picture(embedder, resample(embedder, file, file->width, file->height));
        }
    } else if (use == OUTLANE_AS_FLOOR && embed_find(embedder, KEYS("pixel_art"))) {
        embed_pixel_floor(embedder, resample(embedder, file, roundi(size.x), roundi(size.y)));
    } else {
        if (use == OUTLANE_AS_FLOOR) {
            lay_image(embedder, file);
        }
        embed_image(embedder, file);
    }
}

void embed_picture(Embedder *embedder)
{
    PictureFile file;
    const char *problem = picture_file_open(&file, embedder->media->bytes, embedder->media->size);
    if (!problem && file.format == PICTURE_PNG && !png_is_intact(file.bytes, file.size)) {
        problem = "expected a whole PNG file, but this one is damaged";
    }
    if (!problem && (maxi(file.width, file.height) > UINT16_MAX ||
                     (int64_t)file.width * file.height > MAX_SOURCE_PIXELS)) {
        problem = change_format(embedder->change, "expected at most %d megapixels, not %d by %d",
                                MAX_SOURCE_PIXELS / 1000000, file.width, file.height);
    }
    problem = problem ? problem : picture_file_decode(&file);
    if (embedder->out->use == OUTLANE_AS_USUAL) {
        embedder->out->use = OUTLANE_AS_FLOOR;
    }
    if (problem) {
        embed_refuse(embedder, problem);
    } else {
        embed_decoded(embedder, &file);
    }
    picture_file_close(&file);
}
