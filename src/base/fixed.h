/* 24.8 fixed point, the simulation's only kind of fraction. Integer arithmetic gives the same
 * result under every compiler, which is what keeps replays in step. */
#ifndef BASE_FIXED_H
#define BASE_FIXED_H

#include <stdint.h>

typedef int32_t Fixed;

enum { FIXED_ONE = 256 };

/* Whole pixels as Fixed. A macro, so that tables can use it. */
#define PX(pixels) ((Fixed)((pixels)*FIXED_ONE))

/* Rounds toward minus infinity, unlike `/`. The divisor is positive. */
static inline int32_t floor_div(int32_t value, int32_t divisor)
{
    /* Nearly every value is positive, and unsigned division is the cheaper kind. */
    if (__builtin_expect(value >= 0, 1))
        return (int32_t)((uint32_t)value / (uint32_t)divisor);
    return -1 - (-1 - value) / divisor;
}

static inline int32_t fixed_floor(Fixed value)
{
    return floor_div(value, FIXED_ONE);
}

/* value * numerator / denominator, with a 64-bit product. */
static inline Fixed fixed_scale(Fixed value, int32_t numerator, int32_t denominator)
{
    return (Fixed)((int64_t)value * numerator / denominator);
}

static inline Fixed midway(Fixed a, Fixed b)
{
    return (Fixed)(((int64_t)a + b) / 2);
}

static inline int32_t int_min(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t int_max(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

/* Where the bounds cross, `low` wins. */
static inline int32_t int_clamp(int32_t value, int32_t low, int32_t high)
{
    return int_max(low, int_min(value, high));
}

static inline int32_t int_abs(int32_t value)
{
    return value < 0 ? -value : value;
}

static inline int32_t int_sign(int32_t value)
{
    return (value > 0) - (value < 0);
}

/* Moves `value` toward `target` by at most `step`. */
static inline int32_t int_approach(int32_t value, int32_t target, int32_t step)
{
    return value + int_clamp(target - value, -step, step);
}

/* Rounded down. The root of a product of two Fixed is a Fixed. */
Fixed fixed_root(int64_t square);

/* The length of (x, y), rounded down. */
Fixed fixed_length(Fixed x, Fixed y);

/* A smooth wave between -amplitude and +amplitude that starts at 0, rising. */
Fixed fixed_wave(uint32_t tick, int32_t period, Fixed amplitude);

#endif
