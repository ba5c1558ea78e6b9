#include "base/fixed.h"

Fixed fixed_root(int64_t square)
{
    /* Newton's method, from a first guess that is never too small. */
    const int32_t bits = square > 0 ? 64 - __builtin_clzll((uint64_t)square) : 0;
    int64_t root = INT64_C(1) << (bits + 1) / 2;

    while (root > 0 && root > square / root)
        root = (root + square / root) / 2;
    return (Fixed)root;
}

Fixed fixed_length(Fixed x, Fixed y)
{
    return fixed_root((int64_t)x * x + (int64_t)y * y);
}

Fixed fixed_wave(uint32_t tick, int32_t period, Fixed amplitude)
{
    /* Two parabolas: within 6% of a sine, and exact in integers. */
    const int64_t phase = 2 * (int64_t)(tick % (uint32_t)period);
    const int64_t along = phase % period;
    const int64_t height = 4 * along * (period - along) * amplitude / ((int64_t)period * period);

    return (Fixed)(phase < period ? height : -height);
}
