/* cmocka, and assertions on measured figures that print the figure when they fail. */
#ifndef OUTLANE_TESTS_CHECK_H
#define OUTLANE_TESTS_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#include <cmocka.h>

/* Defines a test that takes no fixture. */
#define TEST(name) static void name(void **fixture __attribute__((unused)))

/* Ends the test; the abort tells static analysis so. */
#define check_fail(...)                                                                            \
    do {                                                                                           \
        fail_msg(__VA_ARGS__);                                                                     \
        abort();                                                                                   \
    } while (0)

/* For a condition that the rest of the test relies on, such as a pointer not being NULL. */
#define require(condition)                                                                         \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            check_fail("%s", #condition);                                                          \
        }                                                                                          \
    } while (0)

#define assert_between(value, low, high)                                                           \
    do {                                                                                           \
        double measured_ = (double)(value);                                                        \
        if (!(measured_ >= (double)(low) && measured_ <= (double)(high))) {                        \
            check_fail("%s is %g, not within %g to %g", #value, measured_, (double)(low),          \
                       (double)(high));                                                            \
        }                                                                                          \
    } while (0)

#define assert_near(value, expected, tolerance)                                                    \
    assert_between(value, (double)(expected) - (double)(tolerance),                                \
                   (double)(expected) + (double)(tolerance))

#endif
