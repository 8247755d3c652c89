/* The segments of a JPEG file. */
#ifndef OUTLANE_MEDIA_JPEG_H
#define OUTLANE_MEDIA_JPEG_H

#include <stddef.h>
#include <stdint.h>

#define JPEG_DAMAGED "expected a whole JPEG file, but this one is damaged or cut short"

/* Returns why stb_image must not be given the file, or NULL. Sets the orientation if EXIF has one.
 */
const char *jpeg_check(const uint8_t *bytes, size_t size, int *orientation);
/* Copies a checked file without its EXIF data, which may say where it was taken, its thumbnails and
   whatever follows the picture. Returns the copy's size, which is no greater. */
size_t jpeg_copy_picture(const uint8_t *bytes, size_t size, uint8_t *out);

#endif
