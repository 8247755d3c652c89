/* Pictures embedded in a table, as PNG or JPEG. */
#include "base/memory.h"
#include "load/art/records.h"
#include "load/embedded.h"
#include "media/picture.h"

const NameSpace art_image_names = {"image", true};

static bool keep_pixels(Reader *reader, const PictureFile *file, Canvas *out)
{
    Pixel *pixels = reader_take(reader, (size_t)file->width * file->height, sizeof(Pixel));
    if (!pixels) {
        return false;
    }
    *out = (Canvas){pixels, {0, 0, file->width, file->height}, file->width};
    for (int y = 0; y < file->height; y++) {
        for (int x = 0; x < file->width; x++) {
            *pixels++ = pixel_of(picture_file_pixel(file, x, y));
        }
    }
    return true;
}

static bool decode(Reader *reader, Place place, const uint8_t *bytes, size_t size, Canvas *out)
{
    PictureFile file;
    const char *problem = picture_file_open(&file, bytes, size);
    if (maxi(file.width, file.height) > MAX_IMAGE_SIDE ||
        file.width * file.height > MAX_IMAGE_PIXELS) {
        return reader_error(reader, place,
                            "expected at most %d pixels, and %d on a side, not %d by %d; "
                            "`outlane embed` makes a picture fit",
                            MAX_IMAGE_PIXELS, MAX_IMAGE_SIDE, file.width, file.height);
    }
    problem = problem ? problem : picture_file_decode(&file);
    bool kept =
        problem ? reader_error(reader, place, "%s", problem) : keep_pixels(reader, &file, out);
    picture_file_close(&file);
    return kept;
}

static bool read_picture(Reader *reader, const Node *node, void *out)
{
    ArtImage *image = out;
    size_t size = 0;
    uint8_t *bytes = memory_alloc(embedded_room(node));
    bool read = (bytes || reader_error(reader, node->place, "there is not enough memory")) &&
                embedded_read(reader, node, bytes, &size) &&
                decode(reader, node->place, bytes, size, &image->picture);
    image->file_size = (int)size;
    memory_free(bytes);
    return read;
}

static bool finish_image(Reader *reader, const Node *node, void *out)
{
    (void)out;
    return embedded_check_keys(reader, node, "png", "jpeg");
}

static const CustomType picture_type = EMBEDDED_TYPE(ArtImage, read_picture);

const Record art_image_record = {
    "embedded_image",
    "A picture held in the table file, as `outlane embed` writes it.",
    sizeof(ArtImage),
    (const Field[]){
        {"png", FIELD_CUSTOM, 0, "A PNG file of at most 2,048 pixels a side.",
         .custom = &picture_type},
        {"jpeg", FIELD_CUSTOM, 0, "Or a JPEG file of that size.", .custom = &picture_type},
        {0}},
    .shorthand = "png",
    .finish = finish_image};
