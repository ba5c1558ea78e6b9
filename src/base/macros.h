/* The few macros that every layer uses. */
#ifndef BASE_MACROS_H
#define BASE_MACROS_H

#include <stdint.h>

#define COUNT_OF(array) ((int32_t)(sizeof(array) / sizeof((array)[0])))

/* ISO C has no M_PI. */
#define PI 3.14159265358979323846

/* Lets the compiler check a function's arguments as it checks printf's. */
#ifdef __GNUC__
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define PRINTF_LIKE(format_at, first_at)
#endif

#endif
